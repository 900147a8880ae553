import QtQuick
import Kit

// A refusal or a piece of good news. It lies over the title, and leaves the way back, the clock and the menu free.
Rectangle {
    id: root

    required property var notice

    signal tapped

    objectName: "notice"
    height: Math.max(Theme.touch + Theme.px(5), label.implicitHeight + Theme.px(4))
    visible: notice !== null
    color: notice?.bad ? Theme.danger : Theme.good

    Label {
        id: label
        objectName: "noticeText"
        x: Theme.padding
        width: root.width - Theme.px(32) - Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        text: root.notice?.text ?? ""
        size: text.length > 70 ? Theme.small : Theme.normal
        bold: true
        color: Theme.card
    }

    Label {
        x: root.width - width
        width: Theme.px(32)
        height: root.height
        text: "×"
        size: Theme.huge
        color: Theme.card
        horizontalAlignment: Text.AlignHCenter
    }

    MouseArea {
        anchors.fill: parent
        onClicked: root.tapped()
    }
}
