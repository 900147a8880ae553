pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property string picking: view.picking ?? ""

    component Wide: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(70)
    }

    component Choices: GridLayout {
        Layout.fillHeight: false
        columns: Theme.upright ? 2 : 4
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        spacing: Theme.padding

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.px(20)

            Pyramid {}

            ColumnLayout {
                spacing: 0

                Label {
                    Layout.fillWidth: true
                    objectName: "subtitle"
                    text: page.view.superseded ? qsTr("Another device has taken over as the master.") : "Die Baumeister von Tenochtitlan"
                    bold: page.view.superseded
                    color: page.view.superseded ? Theme.danger : Theme.muted
                }

                Label {
                    Layout.fillWidth: true
                    text: page.picking === "stand" ? qsTr("Which exchanges?") : page.picking ? qsTr("Which districts?") : qsTr("What is this device?")
                    size: Theme.px(34)
                    bold: true
                    fit: true
                }
            }
        }

        Choices {
            Layout.fillHeight: true

            Repeater {
                model: 4

                Wide {
                    required property int index
                    readonly property var row: page.view.colours[index]

                    objectName: "colour_" + row.key
                    Layout.fillHeight: true
                    text: row.name
                    detail: page.picking === "base" ? qsTr("Base") : qsTr("Exchange")
                    size: Theme.huge
                    detailSize: Theme.normal
                    shade: row.shade
                    emblem: row.emblem
                    ticked: true
                    selected: page.view.picked.includes(row.key)
                    onTapped: page.vm.choose_colour(row.key)
                }
            }
        }

        Choices {
            visible: !page.picking

            Wide {
                objectName: "role_master"
                text: qsTr("Master")
                detail: qsTr("the leader's laptop")
                tone: "primary"
                size: Theme.large
                onTapped: page.vm.choose_role("master")
            }

            Wide {
                objectName: "role_base"
                text: qsTr("Base")
                detail: qsTr("slips and rows")
                onTapped: page.vm.pick_several("base")
            }

            Wide {
                objectName: "role_site"
                text: qsTr("Building site")
                detail: qsTr("floors and roofs")
                onTapped: page.vm.choose_role("site")
            }

            Wide {
                objectName: "role_board"
                text: qsTr("Board")
                detail: qsTr("for a projector")
                onTapped: page.vm.choose_role("board")
            }
        }

        Choices {
            visible: !page.picking

            component Quiet: Key {
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch
                size: Theme.small
                shade: Theme.paper
            }

            Quiet {
                objectName: "several"
                text: qsTr("Several exchanges")
                onTapped: page.vm.pick_several("stand")
            }

            Quiet {
                objectName: "go_practice"
                text: qsTr("Practise")
                onTapped: page.vm.go("practice")
            }

            Quiet {
                objectName: "go_checkup"
                text: qsTr("Device check")
                onTapped: page.vm.go("checkup")
            }

            Quiet {
                objectName: "go_pads"
                text: qsTr("Table games")
                onTapped: page.vm.go("pads")
            }
        }

        Choices {
            visible: page.picking !== ""
            columns: 2

            Wide {
                text: qsTr("Cancel")
                onTapped: page.vm.pick_several("")
            }

            Wide {
                objectName: "accept"
                enabled: page.view.picked.length > 0
                text: qsTr("OK")
                tone: "primary"
                onTapped: page.vm.accept()
            }
        }
    }
}
