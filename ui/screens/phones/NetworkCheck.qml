pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    component Line: Card {
        id: line

        property string verdict
        property string text

        Layout.fillWidth: true
        Layout.fillHeight: true
        tone: verdict === "good" ? "good" : verdict === "bad" ? "warning" : "plain"

        Label {
            id: mark
            width: Theme.px(36)
            height: line.height
            text: line.verdict === "good" ? "✓" : line.verdict === "bad" ? "!" : "?"
            size: Theme.large
            bold: true
            color: line.verdict === "bad" ? Theme.danger : Theme.ink
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            anchors.fill: parent
            anchors.leftMargin: mark.width
            anchors.rightMargin: Theme.gap
            text: line.text
            fit: true
            wrapMode: Text.Wrap
        }
    }

    GapColumn {
        anchors.fill: parent

        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(Theme.upright ? 64 : 44)
            tone: page.view.answer.tone

            Label {
                objectName: "answer"
                anchors.fill: parent
                anchors.leftMargin: Theme.padding
                anchors.rightMargin: Theme.padding
                text: page.view.answer.text
                size: Theme.large
                bold: true
                fit: true
                wrapMode: Text.Wrap
            }
        }

        GapGrid {
            columns: Theme.upright ? 1 : 2
            uniformCellWidths: true
            uniformCellHeights: true

            ColumnLayout {
                spacing: Theme.px(4)

                Repeater {
                    model: page.view.checks

                    Line {
                        required property int index
                        required property var modelData

                        objectName: "check" + index
                        Layout.preferredHeight: 3
                        verdict: modelData.verdict
                        text: modelData.title + ": " + modelData.found
                    }
                }

                Repeater {
                    model: page.view.steps

                    Line {
                        required property int index
                        required property var modelData

                        objectName: "step" + index
                        Layout.preferredHeight: 2
                        verdict: modelData[1] ? "good" : "open"
                        text: (modelData[1] ? "" : qsTr("Still to test:") + " ") + modelData[0]
                    }
                }
            }

            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true

                GapColumn {
                    anchors.fill: parent
                    anchors.margins: Theme.gap

                    QrCode {
                        objectName: "qrCode"
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        visible: page.view.code !== null
                        code: page.view.code
                    }

                    WideLabel {
                        objectName: "instruction"
                        Layout.fillHeight: page.view.code === null
                        Layout.leftMargin: Theme.gap
                        text: page.view.instruction
                        size: page.view.code === null ? Theme.normal : Theme.small
                    }

                    WideKey {
                        objectName: "beginCheck"
                        visible: !page.view.trying
                        once: true
                        text: qsTr("Begin the check")
                        tone: "primary"
                        onTapped: page.vm.begin()
                    }
                }
            }
        }

        GapGrid {
            Layout.fillHeight: false
            columns: Theme.upright ? 3 : 7

            WideKey {
                objectName: "firewallHelp"
                text: qsTr("Firewall")
                onTapped: page.vm.explain_firewall()
            }

            WideKey {
                objectName: "wifiHelp"
                text: qsTr("Wi-Fi")
                onTapped: page.vm.explain_wifi()
            }

            WideKey {
                objectName: "phoneAddress"
                text: qsTr("Address")
                onTapped: page.vm.offer_addresses()
            }

            WideKey {
                objectName: "phoneHelp"
                text: qsTr("Help")
                onTapped: page.vm.explain()
            }

            WideKey {
                objectName: "saveLog"
                once: true
                text: qsTr("Save the log")
                onTapped: page.vm.save_log()
            }

            WideKey {
                objectName: "usePaper"
                visible: page.view.paper_offered
                text: qsTr("Paper instead")
                onTapped: page.vm.use_paper()
            }

            WideKey {
                objectName: "later"
                visible: !page.view.trying
                text: page.view.leave + " ›"
                onTapped: page.vm.leave()
            }

            WideKey {
                objectName: "endCheck"
                visible: page.view.trying
                text: qsTr("End the check")
                onTapped: page.vm.end()
            }
        }
    }
}
