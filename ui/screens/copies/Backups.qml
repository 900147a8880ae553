pragma ComponentBehavior: Bound
import QtQuick
import Kit
import "../parts"

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        WideLabel {
            text: qsTr("This device makes backups by itself. Restoring adds what is missing and never takes anything away.")
        }

        WideLabel {
            objectName: "backupFailed"
            visible: page.view.failed
            text: qsTr("The latest backup could not be written. Is the disk full?")
            color: Theme.danger
            bold: true
        }

        List {
            rows: page.view.rows
            empty: qsTr("No backup yet")
            delegate: ListRow {
                id: card

                title: row.reason
                titleName: "reason"
                detail: row.detail

                Key {
                    objectName: "restore" + card.index
                    text: qsTr("Restore") + " …"
                    onTapped: page.vm.preview(card.row.path)
                }
            }
        }

        WideLabel {
            text: page.view.folder
            size: Theme.tiny
            color: Theme.muted
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }
    }
}
