pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

ColumnLayout {
    id: basics

    required property var view
    required property var vm

    spacing: Theme.gap

    RowLayout {
        Layout.fillHeight: false
        spacing: Theme.gap

        Field {
            objectName: "gameName"
            Layout.fillWidth: true
            text: basics.view.name
            maximumLength: basics.view.longest_name
            placeholder: qsTr("Name of the game (optional)")
            onEdited: text => basics.vm.set_name(text)
        }

        Key {
            objectName: "real"
            text: qsTr("Real game")
            ticked: true
            selected: !basics.view.practice
            onTapped: basics.vm.set_practice(false)
        }

        Key {
            objectName: "practice"
            text: qsTr("Practice game")
            ticked: true
            selected: basics.view.practice
            onTapped: basics.vm.set_practice(true)
        }
    }

    Label {
        Layout.fillWidth: true
        Layout.topMargin: Theme.gap
        text: basics.view.example
        bold: true
    }

    RowLayout {
        uniformCellSizes: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                of: basics.view.pricings
            }

            Key {
                id: option

                required property string json
                readonly property var row: JSON.parse(json)

                objectName: "pricing_" + row.key
                Layout.fillWidth: true
                Layout.fillHeight: true
                tone: row.chosen ? "good" : "plain"
                border.color: row.chosen || activeFocus ? Theme.ink : Theme.edge
                border.width: row.chosen || activeFocus ? 2 * Theme.line : Theme.line
                Accessible.name: row.name
                onTapped: basics.vm.set_pricing(row.key)

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.padding
                    spacing: Theme.px(2)

                    Label {
                        Layout.fillWidth: true
                        text: (option.row.chosen ? "✓ " : "") + option.row.name
                        size: Theme.large
                        bold: true
                        fit: true
                    }

                    Label {
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        text: option.row.rule
                    }

                    Label {
                        objectName: "example_" + option.row.key
                        Layout.fillWidth: true
                        text: option.row.lines + " = " + option.row.total
                        size: Theme.px(26)
                        bold: true
                        fit: true
                        elide: Text.ElideLeft
                    }
                }
            }
        }
    }
}
