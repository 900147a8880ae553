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

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Label {
            objectName: "dialogTitle"
            Layout.fillWidth: true
            text: dialog.view.title
            size: Theme.large
            bold: true
        }

        Label {
            Layout.fillWidth: true
            text: dialog.view.path
            size: Theme.small
            wrapMode: Text.NoWrap
            elide: Text.ElideLeft
        }

        RowLayout {
            spacing: Theme.padding

            List {
                Layout.preferredWidth: Theme.px(200)
                Layout.fillHeight: true
                rows: dialog.view.places
                delegate: Entry {
                    text: row.name
                    shade: Theme.sand
                }
            }

            List {
                Layout.fillWidth: true
                Layout.fillHeight: true
                rows: dialog.view.rows
                empty: dialog.view.wants_folder ? "" : qsTr("No suitable file in this folder")
                delegate: Entry {
                    objectName: "file_" + row.name
                    text: row.folder ? row.name + "  ›" : row.name
                    tone: row.folder ? "plain" : "good"
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            uniformCellSizes: true
            spacing: Theme.gap

            Key {
                objectName: "dialogCancel"
                Layout.fillWidth: true
                text: qsTr("Cancel")
                onTapped: dialog.vm.cancel()
            }

            Key {
                Layout.fillWidth: true
                text: qsTr("Look for sticks")
                onTapped: dialog.vm.rescan()
            }

            Key {
                objectName: "folderUp"
                Layout.fillWidth: true
                text: "↑ " + qsTr("Folder up")
                onTapped: dialog.vm.up()
            }

            Key {
                objectName: "dialogAccept"
                Layout.fillWidth: true
                visible: dialog.view.wants_folder
                text: qsTr("Save here")
                tone: "primary"
                onTapped: dialog.vm.accept()
            }
        }
    }
}
