pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        List {
            rows: page.view.checks
            delegate: ListCard {
                id: card

                readonly property var check: row

                objectName: "check" + index
                height: line.implicitHeight + Theme.gap
                tone: check.verdict === "good" ? "good" : check.verdict === "bad" ? "warning" : "plain"

                GapRow {
                    id: line
                    x: Theme.padding
                    y: Theme.gap / 2
                    width: card.width - 2 * x

                    Label {
                        Layout.preferredWidth: Theme.px(26)
                        text: card.check.verdict === "good" ? "✓" : card.check.verdict === "bad" ? "!" : "?"
                        size: Theme.large
                        bold: true
                        color: card.check.verdict === "bad" ? Theme.danger : Theme.ink
                        horizontalAlignment: Text.AlignHCenter
                    }

                    Label {
                        Layout.preferredWidth: Theme.px(140)
                        text: card.check.title
                        bold: true
                        fit: true
                    }

                    Column {
                        Layout.fillWidth: true

                        Label {
                            width: parent.width
                            text: card.check.found
                        }

                        Label {
                            width: parent.width
                            visible: text !== ""
                            text: card.check.advice
                            size: Theme.small
                            color: Theme.muted
                        }
                    }
                }
            }
        }

        WideLabel {
            objectName: "summary"
            text: page.view.summary
            size: Theme.small
            bold: true
        }

        GapRow {
            uniformCellSizes: true

            WideKey {
                objectName: "saveLog"
                once: true
                text: qsTr("Save the log")
                onTapped: page.vm.save_log()
            }

            WideKey {
                objectName: "connectDevice"
                text: qsTr("Connect a device")
                onTapped: page.vm.connect_device()
            }

            WideKey {
                objectName: "tryPhone"
                visible: page.view.leads
                text: qsTr("Try a phone")
                onTapped: page.vm.try_phone()
            }

            WideKey {
                objectName: "checkAgain"
                text: qsTr("Check again")
                tone: "primary"
                onTapped: page.vm.check_again()
            }
        }
    }

    // Watches without taking the touch away from the keys beneath.
    Item {
        anchors.fill: parent

        PointHandler {
            acceptedDevices: PointerDevice.TouchScreen
            onActiveChanged: if (active)
                page.vm.feel_finger()
        }
    }
}
