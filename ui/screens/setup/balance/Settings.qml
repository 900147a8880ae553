pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

List {
    id: settings

    signal edit(string key, int column)

    delegate: RowLayout {
        id: line

        required property string json
        readonly property var row: JSON.parse(json)

        width: ListView.view.width
        spacing: Theme.gap

        Label {
            Layout.fillWidth: true
            Layout.leftMargin: Theme.gap
            text: line.row.name
        }

        Repeater {
            model: 2

            Key {
                id: value

                required property int index
                readonly property bool same: index === 1 && line.row.values[0] === line.row.values[1]

                objectName: line.row.key + "AB"[index]
                Layout.preferredWidth: line.width * 0.29
                tone: index === 1 && !same ? "warning" : "plain"
                text: same ? qsTr("B: as A") : `${"AB"[index]}: ${line.row.values[index]}`
                textColor: same ? Theme.muted : Theme.ink
                size: same ? Theme.tiny : Theme.normal
                onTapped: settings.edit(line.row.key, index)
            }
        }
    }
}
