pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// A call, a message or a warning. It stays until it is answered.
Rectangle {
    id: root

    required property var vm
    required property var alert

    objectName: "alert"
    color: alert?.urgent ? Theme.danger : Theme.gold
    border.color: Theme.ink
    border.width: Theme.line

    MultiPointTouchArea {
        anchors.fill: parent
    }

    GapRow {
        anchors.fill: parent
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.gap

        WideLabel {
            objectName: "alertText"
            Layout.preferredWidth: 0
            Layout.preferredHeight: root.height - 2 * Theme.line
            text: root.alert?.text ?? ""
            size: Theme.large
            bold: true
            fit: true
            wrapMode: Text.Wrap
            color: Theme.textOn(root.color)
        }

        Label {
            text: root.alert?.more ?? ""
            bold: true
            color: Theme.textOn(root.color)
        }

        Repeater {
            model: 2

            Key {
                required property int index

                objectName: "alertOption" + index
                Layout.minimumWidth: Theme.px(80)
                visible: text !== ""
                text: root.alert?.options[index] ?? ""
                size: Theme.small
                once: true
                onTapped: root.vm.answer_alert(root.alert.id, index)
            }
        }
    }
}
