import QtQuick
import Kit

// A signal of the end phase. On a stand it covers the ladder and no key.
Rectangle {
    id: root

    required property var banner
    required property bool low

    signal tapped

    objectName: "banner"
    height: Theme.px(low ? 76 : 140)
    visible: banner !== null
    color: Theme.danger
    border.color: Theme.gold
    border.width: Theme.gap

    Column {
        anchors.centerIn: parent
        width: root.width - 2 * Theme.padding

        Label {
            width: parent.width
            text: root.banner?.title ?? ""
            size: Theme.px(root.low ? 28 : 48)
            bold: true
            color: Theme.card
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            width: parent.width
            text: (root.banner?.text ?? "") + (root.low ? "" : "\n" + qsTr("Tap to close"))
            fit: root.low
            color: Theme.card
            horizontalAlignment: Text.AlignHCenter
        }
    }

    MouseArea {
        anchors.fill: parent
        onClicked: root.tapped()
    }
}
