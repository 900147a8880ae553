pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Entry: Key {
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.touch
        Layout.maximumHeight: Theme.px(84)
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.padding

        Repeater {
            model: Rows {
                of: page.view.groups
            }

            GridLayout {
                id: group

                required property string json
                readonly property var row: JSON.parse(json)

                columns: Theme.upright ? 3 : 6
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Label {
                    Layout.columnSpan: Theme.upright ? 3 : 1
                    Layout.preferredWidth: Theme.px(100)
                    text: group.row.title
                    bold: true
                    color: Theme.muted
                }

                Repeater {
                    model: group.row.items

                    Entry {
                        required property var modelData

                        objectName: "go_" + modelData[0]
                        text: modelData[1]
                        onTapped: page.vm.show(modelData[0])
                    }
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Entry {
                objectName: "language"
                text: "Deutsch / English"
                shade: Theme.sand
                onTapped: page.vm.switch_language()
            }

            Entry {
                objectName: "fullScreen"
                text: qsTr("Full screen")
                shade: Theme.sand
                selected: page.view.full_screen
                onTapped: page.vm.switch_full_screen()
            }

            Entry {
                objectName: "quit"
                text: qsTr("Close program")
                shade: Theme.sand
                onTapped: page.vm.quit()
            }
        }
    }
}
