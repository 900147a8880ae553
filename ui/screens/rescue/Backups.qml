pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            text: qsTr("This device makes backups by itself. Restoring adds what is missing and never takes anything away.")
        }

        Label {
            objectName: "backupFailed"
            Layout.fillWidth: true
            visible: page.view.failed
            text: qsTr("The latest backup could not be written. Is the disk full?")
            color: Theme.danger
            bold: true
        }

        List {
            Layout.fillWidth: true
            Layout.fillHeight: true
            rows: page.view.rows
            empty: qsTr("No backup yet")
            delegate: Card {
                id: card

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                width: ListView.view.width
                height: Theme.touch + 2 * Theme.gap

                RowLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.leftMargin: Theme.padding
                    spacing: Theme.padding

                    ColumnLayout {
                        spacing: 0

                        Label {
                            objectName: "reason" + card.index
                            Layout.fillWidth: true
                            text: card.row.reason
                            bold: true
                            fit: true
                        }

                        Label {
                            objectName: "detail" + card.index
                            Layout.fillWidth: true
                            text: card.row.detail
                            size: Theme.small
                            fit: true
                        }
                    }

                    Key {
                        objectName: "restore" + card.index
                        text: qsTr("Restore") + " …"
                        onTapped: page.vm.preview(card.row.path)
                    }
                }
            }
        }

        Label {
            Layout.fillWidth: true
            text: page.view.folder
            size: Theme.tiny
            color: Theme.muted
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }
    }
}
