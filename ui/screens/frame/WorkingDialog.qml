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

        Label {
            objectName: "dialogTitle"
            Layout.fillWidth: true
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

        Label {
            objectName: "dialogText"
            Layout.fillWidth: true
            text: dialog.view.step
        }

        Key {
            objectName: "dialogCancel"
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(58)
            text: qsTr("Cancel")
            onTapped: dialog.vm.cancel()
        }
    }
}
