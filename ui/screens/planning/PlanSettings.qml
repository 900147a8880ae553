pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    property string tab: "basics"

    component Tab: EqualKey {
        required property string name

        objectName: "tab_" + name
        selected: page.tab === name
        onTapped: page.tab = name
    }

    component Sheet: Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true
    }

    component Typed: Field {
        required property var of

        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        text: of.text
        placeholder: of.placeholder
        maximumLength: of.longest
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        RowLayout {
            Layout.fillHeight: false

            Tab {
                name: "basics"
                text: qsTr("Game and price rule")
            }

            Tab {
                name: "colours"
                text: qsTr("Bricks and roofs")
            }

            Tab {
                name: "numbers"
                text: qsTr("Numbers")
            }
        }

        Sheet {
            visible: page.tab === "basics"

            RowLayout {
                Typed {
                    objectName: "gameName"
                    of: page.view.name
                    onEdited: text => page.vm.write("name", text)
                }

                Typed {
                    objectName: "prize"
                    of: page.view.prize
                    onEdited: text => page.vm.write("prize", text)
                }
            }

            GridLayout {
                columns: Theme.upright ? 2 : 5

                RowRepeater {
                    rows: page.view.colours

                    Typed {
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "team_" + row.key
                        of: row.team
                        onEdited: text => page.vm.write_for("teams", row.key, text)
                    }
                }

                EqualKey {
                    objectName: "animals"
                    text: qsTr("Animal names")
                    onTapped: page.vm.name_animals()
                }
            }

            Picks {
                of: page.view.switches
                onPicked: key => page.vm.switch_to(key)
            }

            WideLabel {
                text: page.view.example
            }

            Picks {
                of: page.view.pricings
                prefix: "pricing_"
                keyHeight: Theme.px(60)
                onPicked: key => page.vm.set_pricing(key)
            }
        }

        Sheet {
            visible: page.tab === "colours"

            RowRepeater {
                rows: page.view.colours

                RowLayout {
                    id: line

                    required property string json
                    readonly property var row: JSON.parse(json)

                    Typed {
                        objectName: "name_" + line.row.key
                        Layout.fillWidth: false
                        Layout.preferredWidth: Theme.px(130)
                        of: line.row.bricks
                        onEdited: text => page.vm.write_for("names", line.row.key, text)
                    }

                    Picks {
                        of: line.row.shades
                        prefix: "shade_" + line.row.key
                        columns: Theme.upright ? 5 : 10
                        size: Theme.small
                        onPicked: key => page.vm.shade_colour(line.row.key, Number(key))
                    }
                }
            }

            WideLabel {
                objectName: "roofsWarning"
                text: page.view.warning || qsTr("Roofs: any fifth colour, or folded from paper")
                color: page.view.warning ? Theme.danger : Theme.ink
                bold: true
            }

            Picks {
                of: page.view.roofs
                prefix: "roofs"
                columns: Theme.upright ? 5 : 10
                size: Theme.small
                onPicked: key => page.vm.shade_roofs(Number(key))
            }
        }

        Sheet {
            visible: page.tab === "numbers"

            RowRepeater {
                rows: page.view.groups

                ColumnLayout {
                    id: group

                    required property string json
                    readonly property var row: JSON.parse(json)

                    Label {
                        text: group.row.title
                        bold: true
                    }

                    Picks {
                        Layout.maximumWidth: (page.width - Theme.touch) * Math.min(of.length / columns, 1)
                        of: group.row.numbers
                        prefix: "number_"
                        columns: Theme.upright ? 2 : 4
                        size: Theme.large
                        keyHeight: Theme.px(54)
                        onPicked: key => page.vm.ask_number(key)
                    }
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false

            EqualKey {
                objectName: "loadRules"
                text: qsTr("Load a rules file")
                onTapped: page.vm.load_file()
            }

            EqualKey {
                objectName: "guesses"
                text: qsTr("Guessed or measured")
                onTapped: page.vm.show_guesses()
            }

            EqualKey {
                objectName: "done"
                text: qsTr("Back to the plan")
                tone: "primary"
                onTapped: page.vm.done()
            }
        }
    }
}
