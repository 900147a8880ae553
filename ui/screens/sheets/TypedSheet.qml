pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Pad: EqualKey {
        Layout.fillHeight: true
        Layout.preferredHeight: Theme.touch
        size: Theme.large
    }

    // All of it lies on the number block, for one hand.
    Keys.onPressed: event => {
        const digit = event.key - Qt.Key_0;
        event.accepted = true;
        if (event.isAutoRepeat)
            return;
        if (digit >= 0 && digit <= 9)
            vm.press(digit);
        else if (event.key === Qt.Key_Backspace)
            vm.erase();
        else if ([Qt.Key_Plus, Qt.Key_Return, Qt.Key_Enter].includes(event.key))
            vm.add("buy");
        else if (event.key === Qt.Key_Minus)
            vm.add("sell");
        else if (event.key === Qt.Key_Asterisk)
            vm.add("count");
        else if (event.key === Qt.Key_Slash)
            vm.amend("gold");
        else if (event.key === Qt.Key_Comma || event.key === Qt.Key_Period)
            vm.amend("minute");
        else
            event.accepted = false;
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        uniformCellWidths: true
        uniformCellHeights: true
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        GapColumn {
            WideLabel {
                objectName: "firstLine"
                visible: text !== ""
                text: page.view.hint
                bold: true
                color: Theme.danger
            }

            List {
                rows: page.view.rows
                empty: qsTr("For each row of the paper, type the stones and then Purchase or Sale. The gold is worked out. If the paper says otherwise, type its gold and then Gold.")

                delegate: Key {
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: "row" + row.place
                    width: ListView.view.width
                    text: row.text
                    tone: row.odd ? "warning" : "plain"
                    onTapped: page.vm.correct(row.place)
                }
            }

            WideKey {
                objectName: "finish"
                visible: text !== ""
                text: page.view.finish
                tone: "primary"
                onTapped: page.vm.finish()
            }
        }

        GapGrid {
            columns: 4

            WideLabel {
                objectName: "typed"
                Layout.columnSpan: 4
                text: page.view.typed + "_"
                size: Theme.px(44)
                bold: true
                horizontalAlignment: Text.AlignHCenter
            }

            Repeater {
                model: [7, 8, 9, 4, 5, 6, 1, 2, 3, 0]

                Pad {
                    required property int index
                    required property int modelData

                    objectName: "key" + modelData
                    Layout.row: 1 + index / 3
                    Layout.column: index % 3
                    text: modelData
                    size: Theme.huge
                    onTapped: page.vm.press(modelData)
                }
            }

            Pad {
                objectName: "eraseKey"
                Layout.row: 4
                Layout.column: 1
                text: "⌫"
                onTapped: page.vm.erase()
            }

            Pad {
                objectName: "amendMinute"
                Layout.row: 4
                Layout.column: 2
                text: qsTr("Minute")
                detail: qsTr("key %1").arg(",")
                onTapped: page.vm.amend("minute")
            }

            Pad {
                objectName: "addBuy"
                Layout.row: 1
                Layout.column: 3
                text: qsTr("Purchase")
                detail: qsTr("key %1").arg("+")
                tone: "buy"
                onTapped: page.vm.add("buy")
            }

            Pad {
                objectName: "addSell"
                Layout.row: 2
                Layout.column: 3
                text: qsTr("Sale")
                detail: qsTr("key %1").arg("−")
                tone: "sell"
                onTapped: page.vm.add("sell")
            }

            Pad {
                objectName: "addCount"
                Layout.row: 3
                Layout.column: 3
                text: qsTr("Counted")
                detail: qsTr("key %1").arg("*")
                onTapped: page.vm.add("count")
            }

            Pad {
                objectName: "amendGold"
                Layout.row: 4
                Layout.column: 3
                text: qsTr("Gold")
                detail: qsTr("key %1").arg("/")
                onTapped: page.vm.amend("gold")
            }
        }
    }
}
