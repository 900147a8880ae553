pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    ColumnLayout {
        anchors.centerIn: parent
        width: Math.min(page.width, Theme.px(620))
        spacing: Theme.padding

        Repeater {
            model: page.view.lines

            RowLayout {
                id: line

                required property var modelData

                WideLabel {
                    text: line.modelData[0]
                    size: Theme.large
                }

                Label {
                    text: line.modelData[1]
                    size: Theme.large
                }
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(84)
            tone: page.view.warning ? "warning" : "good"

            Label {
                objectName: "cash"
                anchors.fill: parent
                anchors.margins: Theme.padding
                text: qsTr("The till should hold %1").arg(page.view.cash)
                size: Theme.huge
                bold: true
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }
        }

        WideLabel {
            objectName: "lastCount"
            text: page.view.counted
        }

        GapRow {
            uniformCellSizes: true

            WideKey {
                objectName: "undoTopUp"
                Layout.preferredHeight: Theme.px(60)
                enabled: page.view.can_undo
                text: qsTr("Undo top-up")
                onTapped: page.vm.undo_top_up()
            }

            WideKey {
                objectName: "countTill"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Count the till")
                onTapped: page.vm.count()
            }

            WideKey {
                objectName: "topUp"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Top up")
                tone: "primary"
                onTapped: page.vm.top_up()
            }
        }
    }
}
