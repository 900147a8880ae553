pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Dialog {
    id: dialog

    wantedWidth: Theme.px(700)
    wantedHeight: column.implicitHeight

    ColumnLayout {
        id: column
        width: parent.width
        spacing: Theme.padding

        WideLabel {
            objectName: "dialogTitle"
            text: dialog.view.title
            size: Theme.px(26)
            bold: true
        }

        WideLabel {
            objectName: "dialogText"
            visible: text !== ""
            text: dialog.view.text
            size: text.length > 300 ? Theme.small : Theme.px(19)
        }

        GridLayout {
            columns: 2
            uniformCellWidths: dialog.view.options.length > 0
            columnSpacing: Theme.padding
            rowSpacing: Theme.gap

            WideKey {
                objectName: "dialogCancel"
                Layout.preferredHeight: Theme.px(58)
                text: dialog.view.cancel
                onTapped: dialog.vm.cancel()
            }

            Repeater {
                model: dialog.view.options

                EqualKey {
                    required property int index
                    required property var modelData

                    objectName: "option" + index
                    Layout.preferredHeight: Theme.px(58)
                    text: modelData[0]
                    tone: modelData[1]
                    onTapped: dialog.vm.choose(index)
                }
            }
        }
    }
}
