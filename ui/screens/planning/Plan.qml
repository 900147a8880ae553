import QtQuick
import QtQuick.Layouts
import Kit
import "../frame"

Page {
    id: page

    readonly property bool asking: view.typing || view.devices.length > 0

    component Lines: Label {
        Layout.fillWidth: true
        visible: text !== ""
        size: Theme.small
    }

    component Half: ColumnLayout {
        Layout.alignment: Qt.AlignTop
        Layout.preferredWidth: Theme.touch
        spacing: Theme.gap
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Picks {
            of: page.view.questions
            prefix: "wish_"
            columns: Theme.upright ? 3 : 5
            size: Theme.large
            keyHeight: Theme.px(56)
            onPicked: key => page.vm.ask(key)
        }

        Keypad {
            Layout.margins: Theme.padding
            visible: page.view.typing
            view: page.view.keypad
            vm: page.vm
            acceptText: qsTr("Next")
            onVisibleChanged: visible && forceActiveFocus()
        }

        Label {
            Layout.margins: Theme.padding
            Layout.fillWidth: true
            visible: page.view.devices.length > 0
            text: qsTr("What do the exchanges book on? You can change it for each of them afterwards.")
            size: Theme.large
            bold: true
        }

        Picks {
            Layout.fillHeight: true
            Layout.margins: Theme.padding
            Layout.topMargin: 0
            of: page.view.devices
            prefix: "device_"
            columns: Theme.upright ? 1 : 2
            size: Theme.huge
            onPicked: key => page.vm.choose_device(key)
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !page.asking

            Scroller {
                anchors.fill: parent
                anchors.margins: Theme.padding

                Lines {
                    objectName: "warnings"
                    text: page.view.warnings.map(warning => "! " + warning).join("\n")
                    color: Theme.danger
                    bold: true
                }

                Lines {
                    objectName: "verdict"
                    text: page.view.verdict
                    size: Theme.normal
                    bold: true
                }

                Rectangle {
                    objectName: "progress"
                    Layout.preferredWidth: parent.width * Math.max(page.view.progress ?? 0, 0.01)
                    Layout.preferredHeight: Theme.gap
                    opacity: page.view.progress === null ? 0 : 1
                    color: Theme.ink
                }

                Key {
                    objectName: "takeNearest"
                    visible: page.view.offering
                    text: qsTr("Plan it that way")
                    tone: "primary"
                    onTapped: page.vm.take_nearest()
                }

                GridLayout {
                    visible: page.view.posts.length > 0
                    columns: Theme.upright ? 1 : 2
                    columnSpacing: Theme.px(20)

                    Half {
                        Lines {
                            text: qsTr("Who stands where")
                            bold: true
                        }

                        Picks {
                            of: page.view.exchanges
                            prefix: "exchange"
                            columns: 2
                            onPicked: key => page.vm.choose_for_exchange(Number(key))
                        }

                        Lines {
                            objectName: "posts"
                            text: page.view.posts.join("\n")
                        }

                        Key {
                            objectName: "exchanges"
                            text: qsTr("Share gutters")
                            size: Theme.small
                            onTapped: page.vm.choose_exchanges()
                        }

                        Lines {
                            objectName: "words"
                            text: qsTr("At an exchange the children trade bricks for gold: the fuller its gutter, the cheaper. A base pays out each lap, which is a row on the child's slip. They build at the site, and buy roofs at the roof stand. The rule sheet is the original game, for 48 children and 90 minutes.")
                        }
                    }

                    Half {
                        Lines {
                            text: qsTr("What you need")
                            bold: true
                        }

                        Lines {
                            objectName: "materials"
                            text: page.view.materials.join("\n")
                        }

                        Lines {
                            visible: page.view.changes.length > 0
                            text: qsTr("Compared with the rule sheet")
                            bold: true
                        }

                        Lines {
                            objectName: "changes"
                            text: page.view.changes.map(change => "• " + change).join("\n")
                        }
                    }
                }

                Lines {
                    objectName: "caveat"
                    text: page.view.caveat
                    color: Theme.muted
                }
            }
        }

        Picks {
            of: page.view.keys
            columns: Theme.upright ? 2 : 4
            keyHeight: Theme.px(56)
            onPicked: key => page.vm.use(key)
        }
    }
}
