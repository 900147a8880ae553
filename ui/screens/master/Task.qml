import QtQuick
import QtQuick.Layouts
import Kit

// One task on the leader's home, with its state.
Key {
    id: task

    required property string json
    readonly property var row: JSON.parse(json)

    objectName: row.name
    tone: row.done ? "good" : "plain"
    Accessible.name: row.district?.name ?? row.title

    RowLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.padding
        anchors.rightMargin: Theme.padding
        spacing: Theme.padding

        Tag {
            visible: task.row.district !== null
            swatch: task.row.district ?? {
                name: "",
                shade: Theme.card
            }
            size: Theme.px(28)
        }

        Label {
            Layout.preferredWidth: Theme.px(250)
            visible: text !== ""
            text: task.row.title
            size: Theme.px(26)
            fit: true
            bold: true
        }

        WideLabel {
            objectName: task.row.name + "Detail"
            text: task.row.detail
        }

        Label {
            objectName: task.row.name + "State"
            text: task.row.state + "  ›"
            bold: true
            color: task.row.done ? Theme.good : Theme.ink
        }
    }
}
