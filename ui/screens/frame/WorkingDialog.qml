import QtQuick
import QtQuick.Layouts
import Kit

Dialog {
    id: dialog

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

        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(28)

            Rectangle {
                objectName: "progress"
                width: Math.max(parent.width * dialog.view.share, parent.height)
                height: parent.height
                radius: Theme.radius
                color: Theme.good
            }
        }

        WideLabel {
            objectName: "dialogText"
            text: dialog.view.step
        }

        WideKey {
            objectName: "dialogCancel"
            Layout.preferredHeight: Theme.px(58)
            text: qsTr("Cancel")
            onTapped: dialog.vm.cancel()
        }
    }
}
