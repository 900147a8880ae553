pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

ColumnLayout {
    id: colours

    required property var view
    required property var vm

    spacing: Theme.gap

    Label {
        Layout.fillWidth: true
        text: qsTr("What are the four teams called? Without a name, a district is called like its bricks.")
        size: Theme.small
    }

    RowLayout {
        Layout.fillHeight: false
        uniformCellSizes: true
        spacing: Theme.gap

        Repeater {
            model: Rows {
                of: colours.view.colours
            }

            RowLayout {
                id: team

                required property string json
                readonly property var row: JSON.parse(json)

                spacing: 0

                Rectangle {
                    Layout.preferredWidth: Theme.px(14)
                    Layout.fillHeight: true
                    color: team.row.swatch.shade
                    border.color: Theme.ink
                }

                Field {
                    objectName: "team_" + team.row.swatch.key
                    Layout.fillWidth: true
                    text: team.row.team
                    maximumLength: colours.view.longest_team
                    placeholder: qsTr("Team for %1").arg(team.row.swatch.name)
                    onEdited: text => colours.vm.name_team(team.row.swatch.key, text)
                }
            }
        }
    }

    Label {
        Layout.fillWidth: true
        text: qsTr("Other bricks? Pick their shade. You may also type what the colour is called. Roofs stay red.")
        size: Theme.small
    }

    Repeater {
        model: Rows {
            of: colours.view.colours
        }

        RowLayout {
            id: line

            required property string json
            readonly property var row: JSON.parse(json)

            Layout.fillHeight: false
            spacing: Theme.gap

            Field {
                objectName: "name_" + line.row.swatch.key
                text: line.row.typed
                maximumLength: colours.view.longest_colour
                placeholder: line.row.swatch.name
                onEdited: text => colours.vm.name_colour(line.row.swatch.key, text)
            }

            Repeater {
                model: Rows {
                    of: colours.view.palette
                }

                Key {
                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: `shade_${line.row.swatch.key}${index}`
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    text: row[1]
                    size: Theme.small
                    shade: selected ? row[0] : Theme.card
                    ticked: true
                    selected: Qt.colorEqual(row[0], line.row.swatch.shade)
                    onTapped: colours.vm.shade_colour(line.row.swatch.key, row[0])
                }
            }
        }
    }

    Item {
        Layout.fillHeight: true
    }
}
