pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Dialog {
    id: dialog

    component Entry: Key {
        required property string json
        readonly property var row: JSON.parse(json)

        width: ListView.view.width
        onTapped: dialog.vm.pick(row.path)
    }

    wantedWidth: Theme.px(880)
    wantedHeight: Theme.px(800)

    GapColumn {
        anchors.fill: parent

        WideLabel {
            objectName: "dialogTitle"
            text: dialog.view.title
            size: Theme.large
            bold: true
        }

        WideLabel {
            text: dialog.view.path
            size: Theme.small
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }

        RowLayout {
            spacing: Theme.padding

            List {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(200)
                rows: dialog.view.places
                delegate: Entry {
                    text: row.name
                    shade: Theme.sand
                }
            }

            List {
                rows: dialog.view.rows
                empty: dialog.view.wants_folder ? "" : qsTr("No suitable file in this folder")
                delegate: Entry {
                    objectName: "file_" + row.name
                    text: row.folder ? row.name + "  ›" : row.name
                    tone: row.folder ? "plain" : "good"
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            uniformCellSizes: true

            WideKey {
                objectName: "dialogCancel"
                text: qsTr("Cancel")
                onTapped: dialog.vm.cancel()
            }

            WideKey {
                text: qsTr("Look for sticks")
                onTapped: dialog.vm.rescan()
            }

            WideKey {
                objectName: "folderUp"
                text: "↑ " + qsTr("Folder up")
                onTapped: dialog.vm.up()
            }

            WideKey {
                objectName: "dialogAccept"
                visible: dialog.view.wants_folder
                text: qsTr("Save here")
                tone: "primary"
                onTapped: dialog.vm.accept()
            }
        }
    }
}
