import QtQuick
import Kit

// A refusal or a piece of good news. It lies over the header, so it is in the way of nothing.
Rectangle {
    id: root

    required property var notice

    signal tapped

    objectName: "notice"
    height: Math.max(Theme.touch + Theme.px(5), label.implicitHeight + Theme.padding)
    visible: notice !== null
    color: notice?.bad ? Theme.danger : Theme.good

    Label {
        id: label
        objectName: "noticeText"
        x: Theme.padding
        width: root.width - Theme.touch - Theme.padding
        anchors.verticalCenter: parent.verticalCenter
        text: root.notice?.text ?? ""
        bold: true
        color: Theme.card
    }

    Label {
        x: root.width - Theme.touch
        width: Theme.touch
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
