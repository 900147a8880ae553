pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Way: Card {
        property alias heading: heading.text
        property alias explanation: explanation.text
        property alias key: key

        Layout.fillWidth: true
        Layout.fillHeight: true

        GapColumn {
            anchors.fill: parent
            anchors.margins: Theme.padding

            WideLabel {
                id: heading
                size: Theme.large
                bold: true
            }

            WideLabel {
                id: explanation
                Layout.fillHeight: true
                size: Theme.px(19)
                verticalAlignment: Text.AlignTop
            }

            WideKey {
                id: key
                Layout.preferredHeight: Theme.px(72)
                size: Theme.large
                tone: "primary"
            }
        }
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        WideLabel {
            text: qsTr("No network? A stick carries the same data. Reading a file twice does no harm.")
        }

        GridLayout {
            columns: Theme.upright ? 1 : 2
            uniformCellWidths: true
            columnSpacing: Theme.padding
            rowSpacing: Theme.padding

            Way {
                heading: qsTr("Give data")
                explanation: page.view.master ? qsTr("Your file sets a fresh tablet up for the game, and tells each stand which of its trades have arrived.") : qsTr("Plug the stick in, write your file and bring it to the master. You can go on trading meanwhile.")
                key.objectName: "writeStick"
                key.text: qsTr("Write to the stick")
                key.enabled: page.view.can_write
                key.onTapped: page.vm.write()
            }

            Way {
                heading: qsTr("Get data")
                explanation: page.view.master ? qsTr("Read each stand's file, one after the other. You see what is new before anything is taken in.") : qsTr("Read the master's file. You see what is new before anything is taken in.")
                key.objectName: "readStick"
                key.text: qsTr("Read from the stick")
                key.onTapped: page.vm.read()
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(76)
            opacity: page.view.status ? 1 : 0
            tone: page.view.done ? "good" : "warning"

            Label {
                objectName: "stickStatus"
                anchors.fill: parent
                anchors.margins: Theme.gap
                text: page.view.status
                size: Theme.px(19)
                bold: true
                fit: true
                wrapMode: Text.Wrap
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
