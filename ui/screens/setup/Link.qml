pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Step: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(56)
    }

    component Note: Label {
        Layout.fillWidth: true
        visible: text !== ""
        size: Theme.small
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.preferredWidth: Theme.px(520)
            Layout.preferredHeight: Theme.px(400)
            spacing: Theme.gap

            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                tone: page.view.status.tone

                Scroller {
                    anchors.fill: parent
                    anchors.margins: Theme.padding
                    spacing: Theme.padding

                    Note {
                        objectName: "linkState"
                        text: page.view.status.headline
                        size: Theme.px(26)
                        bold: true
                    }

                    Note {
                        objectName: "linkDetail"
                        text: page.view.status.detail
                        size: Theme.normal
                    }

                    Note {
                        objectName: "waiting"
                        text: page.view.waiting
                        size: Theme.normal
                        bold: true
                    }

                    Note {
                        objectName: "calls"
                        text: page.view.calls
                    }
                }
            }

            RowLayout {
                Layout.fillHeight: false
                visible: page.view.other_game
                spacing: Theme.gap

                Step {
                    objectName: "declineGame"
                    visible: page.view.asking
                    text: qsTr("Stay in this game")
                    onTapped: page.vm.decline_game()
                }

                Step {
                    objectName: "acceptGame"
                    text: qsTr("Move to the master's game")
                    tone: "primary"
                    onTapped: page.vm.accept_game()
                }
            }

            RowLayout {
                Layout.fillHeight: false
                spacing: Theme.gap

                Step {
                    objectName: "go_stations"
                    visible: page.view.is_master
                    text: qsTr("Stations")
                    tone: "primary"
                    onTapped: page.vm.go("stations")
                }

                Step {
                    objectName: "enterCode"
                    visible: !page.view.is_master && !page.view.searching
                    text: qsTr("Enter the code")
                    tone: page.view.wants_code ? "primary" : "plain"
                    onTapped: page.vm.ask_code()
                }

                Step {
                    objectName: "stopSearching"
                    visible: page.view.searching || page.view.calls !== ""
                    text: qsTr("Stop searching")
                    onTapped: page.vm.stop_searching()
                }

                Step {
                    objectName: "enterAddress"
                    visible: !page.view.is_master
                    text: qsTr("Type the master's address")
                    onTapped: page.vm.ask_address()
                }
            }
        }

        ColumnLayout {
            Layout.preferredWidth: Theme.px(370)
            Layout.preferredHeight: Theme.px(400)
            spacing: Theme.gap

            Note {
                objectName: "shortName"
                text: qsTr("This is %1").arg(page.view.short_name)
                size: Theme.normal
                bold: true
            }

            Field {
                objectName: "deviceName"
                Layout.fillWidth: true
                text: page.view.name
                maximumLength: page.view.longest_name
                placeholder: qsTr("Name of this device (optional)")
                onEdited: text => page.vm.set_name(text)
            }

            Note {
                visible: page.view.addresses.length > 0
                text: qsTr("Address of this device")
            }

            Note {
                objectName: "addresses"
                text: page.view.addresses.join("\n")
                size: page.view.addresses.length > 1 ? Theme.normal : Theme.large
                bold: true
            }

            Item {
                Layout.fillHeight: true
            }

            Note {
                text: qsTr("If nothing gets through")
                size: Theme.normal
                bold: true
            }

            Note {
                text: [qsTr("Are both on the same Wi-Fi?"), qsTr("Type the master's address here."), qsTr("Type this device's address on the master, under Stations."), qsTr("Play on, and carry the data over on a stick.")].map((step, i) => `${i + 1}. ${step}`).join("\n")
            }

            Step {
                objectName: "go_stick"
                text: qsTr("USB stick")
                onTapped: page.vm.go("stick")
            }
        }
    }
}
