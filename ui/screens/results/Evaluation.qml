pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    property bool showsBalance: false

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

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

            Label {
                objectName: "roofs"
                Layout.fillWidth: true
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

                    Label {
                        required property int index
                        required property string modelData
                        readonly property int columns: page.view.balance[0].length

                        Layout.fillWidth: true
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

        Label {
            Layout.fillWidth: true
            visible: page.showsBalance
            text: page.view.balance_note
            size: Theme.small
        }

        RowLayout {
            Layout.topMargin: Theme.gap
            uniformCellSizes: true
            spacing: Theme.gap

            Repeater {
                model: [["csv", qsTr("Save trades (CSV)")], ["xlsx", qsTr("Save workbook (Excel)")], ["pdf", qsTr("Save report (PDF)")]]

                Key {
                    required property var modelData

                    objectName: "export_" + modelData[0]
                    Layout.fillWidth: true
                    text: modelData[1]
                    tone: modelData[0] === "pdf" ? "primary" : "plain"
                    onTapped: page.vm.save("." + modelData[0])
                }
            }

            Key {
                objectName: "export_certificates"
                Layout.fillWidth: true
                text: qsTr("Save certificates (PDF)")
                onTapped: page.vm.save_certificates()
            }
        }
    }
}
