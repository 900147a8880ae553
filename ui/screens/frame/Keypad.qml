pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// A question with its digits, in a dialog or on a page.
GridLayout {
    id: keypad

    required property var view
    required property var vm
    property string acceptText: qsTr("OK")
    property bool cancellable: false
    readonly property string signs: view.signs

    signal cancelled

    focus: true
    columns: Theme.upright ? 1 : 2
    columnSpacing: Theme.px(16)
    rowSpacing: Theme.padding
    Keys.onPressed: event => {
        if (event.isAutoRepeat && event.key !== Qt.Key_Backspace)
            return;
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            vm.accept();
        else if (event.key === Qt.Key_Backspace)
            vm.erase();
        else if (event.text > " ")
            vm.press(event.text);
    }

    GapColumn {
        Layout.preferredWidth: Theme.px(400)
        Layout.preferredHeight: Theme.px(280)

        WideLabel {
            objectName: "dialogTitle"
            text: keypad.view.title
            size: Theme.large
            bold: true
        }

        GapRow {
            Layout.fillHeight: false

            Card {
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(62)
                tone: keypad.view.replacing ? "warning" : "plain"
                border.color: Theme.ink

                Label {
                    objectName: "typed"
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    text: keypad.view.typed
                    size: Theme.px(40)
                    bold: true
                    fit: true
                    horizontalAlignment: Text.AlignRight
                }
            }

            Key {
                objectName: "erase"
                Layout.preferredWidth: Theme.px(62)
                Layout.preferredHeight: Theme.px(62)
                text: "⌫"
                size: Theme.large
                onTapped: keypad.vm.erase()
            }
        }

        WideLabel {
            objectName: "hint"
            Layout.fillHeight: true
            Layout.preferredHeight: 0
            text: keypad.view.hint
            size: Theme.px(20)
            fit: true
            wrapMode: Text.Wrap
        }

        GapRow {
            Layout.fillHeight: false
            uniformCellSizes: true

            WideKey {
                objectName: "dialogCancel"
                Layout.preferredHeight: Theme.px(58)
                visible: keypad.cancellable
                text: qsTr("Cancel")
                onTapped: keypad.cancelled()
            }

            WideKey {
                objectName: "dialogAccept"
                Layout.preferredHeight: Theme.px(58)
                visible: text !== ""
                text: keypad.acceptText
                tone: "primary"
                enabled: keypad.view.ready
                onTapped: keypad.vm.accept()
            }
        }
    }

    GapGrid {
        Layout.preferredWidth: Theme.px(270)
        Layout.preferredHeight: Theme.px(300)
        columns: 3
        uniformCellWidths: true

        Repeater {
            model: [..."123456789", keypad.signs[0] ?? "", "0", keypad.signs[1] ?? ""]

            WideKey {
                required property int index
                required property string modelData

                objectName: "digit" + modelData
                Layout.row: Math.floor(index / 3)
                Layout.column: index % 3
                Layout.fillHeight: true
                visible: modelData !== ""
                text: modelData
                size: Theme.huge
                onTapped: keypad.vm.press(modelData)
            }
        }
    }
}
