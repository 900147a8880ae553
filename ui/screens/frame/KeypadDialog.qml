pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Dialog {
    id: dialog

    readonly property string signs: view.signs

    wantedWidth: Theme.px(720)
    wantedHeight: Theme.px(Theme.upright ? 620 : 330)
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

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.px(16)
        rowSpacing: Theme.padding

        ColumnLayout {
            Layout.preferredWidth: Theme.px(400)
            Layout.preferredHeight: Theme.px(280)
            spacing: Theme.gap

            Label {
                objectName: "dialogTitle"
                Layout.fillWidth: true
                text: dialog.view.title
                size: Theme.large
                bold: true
            }

            RowLayout {
                Layout.fillHeight: false
                spacing: Theme.gap

                Card {
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(62)
                    tone: dialog.view.replacing ? "warning" : "plain"
                    border.color: Theme.ink

                    Label {
                        objectName: "typed"
                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        text: dialog.view.typed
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
                    onTapped: dialog.vm.erase()
                }
            }

            Label {
                objectName: "hint"
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: 0
                text: dialog.view.hint
                size: Theme.px(20)
                fit: true
                wrapMode: Text.Wrap
            }

            RowLayout {
                Layout.fillHeight: false
                uniformCellSizes: true
                spacing: Theme.gap

                Key {
                    objectName: "dialogCancel"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(58)
                    text: qsTr("Cancel")
                    onTapped: dialog.vm.cancel()
                }

                Key {
                    objectName: "dialogAccept"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(58)
                    text: qsTr("OK")
                    tone: "primary"
                    enabled: dialog.view.ready
                    onTapped: dialog.vm.accept()
                }
            }
        }

        GridLayout {
            Layout.preferredWidth: Theme.px(270)
            Layout.preferredHeight: Theme.px(300)
            columns: 3
            uniformCellWidths: true
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: [..."123456789", dialog.signs[0] ?? "", "0", dialog.signs[1] ?? ""]

                Key {
                    required property int index
                    required property string modelData

                    objectName: "digit" + modelData
                    Layout.row: Math.floor(index / 3)
                    Layout.column: index % 3
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: modelData !== ""
                    text: modelData
                    size: Theme.huge
                    onTapped: dialog.vm.press(modelData)
                }
            }
        }
    }
}
