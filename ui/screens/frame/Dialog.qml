import QtQuick
import Kit

// Dims the page, takes all its touches, and centres a card of the wanted size.
Page {
    id: dialog

    default property alias content: inner.data
    property int wantedWidth: Theme.px(620)
    property int wantedHeight

    Keys.onEscapePressed: vm.cancel()

    Rectangle {
        anchors.fill: parent
        color: "#B01B1712"

        MultiPointTouchArea {
            anchors.fill: parent
        }
    }

    Card {
        anchors.centerIn: parent
        width: Math.min(dialog.wantedWidth, dialog.width - 2 * Theme.gap)
        height: Math.min(dialog.wantedHeight + 2 * inner.anchors.margins, dialog.height - 2 * Theme.gap)
        color: Theme.paper

        Item {
            id: inner
            anchors.fill: parent
            anchors.margins: Theme.px(16)
        }
    }
}
