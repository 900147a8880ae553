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

        Label {
            objectName: "dialogTitle"
            Layout.fillWidth: true
            text: dialog.view.title
            size: Theme.px(26)
            bold: true
        }

        Label {
            objectName: "dialogText"
            Layout.fillWidth: true
            visible: text !== ""
            text: dialog.view.text
            size: text.length > 300 ? Theme.small : Theme.px(19)
        }

        GridLayout {
            columns: 2
            uniformCellWidths: dialog.view.options.length > 0
            columnSpacing: Theme.padding
            rowSpacing: Theme.gap

            Key {
                objectName: "dialogCancel"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(58)
                text: dialog.view.cancel
                onTapped: dialog.vm.cancel()
            }

            Repeater {
                model: dialog.view.options

                Key {
                    required property int index
                    required property var modelData

                    objectName: "option" + index
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    Layout.preferredHeight: Theme.px(58)
                    text: modelData[0]
                    tone: modelData[1]
                    onTapped: dialog.vm.choose(index)
                }
            }
        }
    }
}
