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

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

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

        GridLayout {
            columns: Theme.upright ? 1 : 2
            uniformCellWidths: true
            uniformCellHeights: true
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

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

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    spacing: Theme.gap

                    QrCode {
                        objectName: "qrCode"
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        visible: page.view.code !== null
                        code: page.view.code
                    }

                    Label {
                        objectName: "instruction"
                        Layout.fillWidth: true
                        Layout.fillHeight: page.view.code === null
                        Layout.leftMargin: Theme.gap
                        text: page.view.instruction
                        size: page.view.code === null ? Theme.normal : Theme.small
                    }

                    Key {
                        objectName: "beginCheck"
                        Layout.fillWidth: true
                        visible: !page.view.trying
                        once: true
                        text: qsTr("Begin the check")
                        tone: "primary"
                        onTapped: page.vm.begin()
                    }
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 3 : 7
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Key {
                objectName: "firewallHelp"
                Layout.fillWidth: true
                text: qsTr("Firewall")
                onTapped: page.vm.explain_firewall()
            }

            Key {
                objectName: "wifiHelp"
                Layout.fillWidth: true
                text: qsTr("Wi-Fi")
                onTapped: page.vm.explain_wifi()
            }

            Key {
                objectName: "phoneAddress"
                Layout.fillWidth: true
                text: qsTr("Address")
                onTapped: page.vm.offer_addresses()
            }

            Key {
                objectName: "phoneHelp"
                Layout.fillWidth: true
                text: qsTr("Help")
                onTapped: page.vm.explain()
            }

            Key {
                objectName: "saveLog"
                Layout.fillWidth: true
                once: true
                text: qsTr("Save the log")
                onTapped: page.vm.save_log()
            }

            Key {
                objectName: "usePaper"
                Layout.fillWidth: true
                visible: page.view.paper_offered
                text: qsTr("Paper instead")
                onTapped: page.vm.use_paper()
            }

            Key {
                objectName: "later"
                Layout.fillWidth: true
                visible: !page.view.trying
                text: page.view.leave + " ›"
                onTapped: page.vm.leave()
            }

            Key {
                objectName: "endCheck"
                Layout.fillWidth: true
                visible: page.view.trying
                text: qsTr("End the check")
                onTapped: page.vm.end()
            }
        }
    }
}
