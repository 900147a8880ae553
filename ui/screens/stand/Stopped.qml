import QtQuick
import QtQuick.Layouts
import Kit

// Takes the place of the quantity keys once another device has taken the gutter over.
GapGrid {
    id: stop

    required property var vm
    required property var view

    columns: Theme.upright ? 1 : 2

    Card {
        Layout.fillWidth: true
        Layout.fillHeight: true
        tone: "warning"

        Label {
            objectName: "stopped"
            anchors.fill: parent
            anchors.margins: Theme.padding
            text: stop.view.stopped_text
            size: Theme.huge
            bold: true
            fit: true
            wrapMode: Text.WordWrap
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Key {
        objectName: "takeBack"
        Layout.fillWidth: Theme.upright
        text: qsTr("Take the gutter back …")
        onTapped: stop.vm.take_back()
    }
}
