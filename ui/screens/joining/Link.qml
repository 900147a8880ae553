pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    component Note: WideLabel {
        visible: text !== ""
        size: Theme.small
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.gap

        GapColumn {
            Layout.preferredWidth: Theme.px(520)
            Layout.preferredHeight: Theme.px(400)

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

            KeyGrid {
                columns: keys.length > 3 ? 2 : 3
                keys: page.view.keys
                keyHeight: Theme.px(56)
                onUsed: name => page.vm.use(name)
            }
        }

        GapColumn {
            Layout.preferredWidth: Theme.px(370)
            Layout.preferredHeight: Theme.px(400)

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

            WideKey {
                objectName: "go_stick"
                text: qsTr("USB stick")
                onTapped: page.vm.go("stick")
            }
        }
    }
}
