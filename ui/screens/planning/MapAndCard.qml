import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

// The map of the yard, and beside it a card that holds this item's children. `progress` is null or from 0 to 1.
GapGrid {
    id: both

    required property var map
    required property var progress
    default property alias content: column.data

    signal picked(string key)

    Layout.fillHeight: true
    columns: Theme.upright ? 1 : 2

    data: [
        YardMap {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(560)
            Layout.preferredHeight: Theme.px(320)
            map: both.map
            onPicked: key => both.picked(key)
        },
        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(333)
            Layout.preferredHeight: Theme.px(320)

            ColumnLayout {
                id: column
                anchors.fill: parent
                anchors.margins: Theme.padding
                spacing: Theme.px(4)
            }

            Rectangle {
                objectName: "progress"
                x: Theme.padding
                y: parent.height - height - Theme.px(4)
                width: column.width * Math.max(both.progress ?? 0, 0.01)
                height: Theme.gap
                visible: both.progress !== null
                color: Theme.ink
            }
        }
    ]
}
