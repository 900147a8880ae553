pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "new_game"

Page {
    id: page

    property string tab: "basics"

    component Tab: Key {
        required property string name

        objectName: "tab_" + name
        Layout.fillWidth: true
        selected: page.tab === name
        onTapped: page.tab = name
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        RowLayout {
            Layout.fillHeight: false
            uniformCellSizes: true
            spacing: Theme.gap

            Tab {
                name: "basics"
                text: qsTr("Game and price rule")
            }

            Tab {
                name: "colours"
                text: qsTr("Teams and colours")
            }

            Tab {
                name: "numbers"
                text: qsTr("Numbers")
                detail: page.view.changes
            }
        }

        Basics {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === "basics"
            view: page.view
            vm: page.vm
        }

        Colours {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === "colours"
            view: page.view
            vm: page.vm
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.tab === "numbers"

            GridLayout {
                columns: Theme.upright ? 2 : 4
                uniformCellWidths: true
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        of: page.view.numbers
                    }

                    Key {
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "number_" + row.key
                        Layout.fillWidth: true
                        Layout.preferredWidth: Theme.touch
                        Layout.preferredHeight: Theme.px(54)
                        text: row.value
                        size: Theme.large
                        detail: row.name
                        tone: row.changed ? "warning" : "plain"
                        onTapped: page.vm.ask_number(row.key)
                    }
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 2 : 4
            columnSpacing: Theme.gap

            Key {
                objectName: "plan"
                Layout.fillWidth: Theme.upright
                Layout.preferredHeight: Theme.px(56)
                text: qsTr("Plan a game")
                detail: qsTr("for your group")
                onTapped: page.vm.plan()
            }

            Key {
                objectName: "loadRules"
                Layout.fillWidth: Theme.upright
                Layout.preferredHeight: Theme.px(56)
                text: qsTr("Load a rules file")
                onTapped: page.vm.load_file()
            }

            Key {
                objectName: "resetRules"
                Layout.preferredHeight: Theme.px(56)
                Layout.maximumWidth: page.width / (Theme.upright ? 2 : 4)
                visible: page.view.as_last_time
                text: qsTr("Set as last time")
                detail: qsTr("Tap for the usual settings")
                tone: "warning"
                onTapped: page.vm.reset()
            }

            Key {
                objectName: "create"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(56)
                text: page.view.practice ? qsTr("Create practice game") : qsTr("Create game")
                size: Theme.large
                tone: "primary"
                once: true
                onTapped: page.vm.create()
            }
        }
    }
}
