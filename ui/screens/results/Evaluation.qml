pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    property bool showsBalance: false

    GapColumn {
        anchors.fill: parent

        GapRow {
            Key {
                objectName: "showCounts"
                text: qsTr("Counted and expected")
                selected: !page.showsBalance
                onTapped: page.showsBalance = false
            }

            Key {
                objectName: "showBalance"
                text: qsTr("Balance sheet")
                selected: page.showsBalance
                onTapped: page.showsBalance = true
            }

            WideLabel {
                objectName: "roofs"
                text: page.view.roofs
                fit: true
                horizontalAlignment: Text.AlignRight
            }
        }

        EvaluationCounts {
            visible: !page.showsBalance
            vm: page.vm
            gutters: page.view.gutters
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.showsBalance

            GridLayout {
                anchors.fill: parent
                anchors.margins: Theme.padding
                columns: page.view.balance[0].length
                uniformCellWidths: true

                Repeater {
                    model: [].concat(...page.view.balance)

                    WideLabel {
                        required property int index
                        required property string modelData
                        readonly property int columns: page.view.balance[0].length

                        Layout.fillHeight: true
                        Layout.preferredWidth: 1
                        text: modelData
                        bold: index < columns || index % columns === 0
                        fit: true
                        horizontalAlignment: index % columns ? Text.AlignRight : Text.AlignLeft
                    }
                }
            }
        }

        WideLabel {
            visible: page.showsBalance
            text: page.view.balance_note
            size: Theme.small
        }

        GapRow {
            Layout.topMargin: Theme.gap
            uniformCellSizes: true

            Repeater {
                model: [["csv", qsTr("Save trades (CSV)")], ["xlsx", qsTr("Save workbook (Excel)")], ["pdf", qsTr("Save report (PDF)")]]

                WideKey {
                    required property var modelData

                    objectName: "export_" + modelData[0]
                    text: modelData[1]
                    tone: modelData[0] === "pdf" ? "primary" : "plain"
                    onTapped: page.vm.save("." + modelData[0])
                }
            }

            WideKey {
                objectName: "export_certificates"
                text: qsTr("Save certificates (PDF)")
                onTapped: page.vm.save_certificates()
            }
        }
    }
}
