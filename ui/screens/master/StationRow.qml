pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// An exchange with what serves it, or another device.
RowLayout {
    id: station

    required property int index
    required property string json
    readonly property var row: JSON.parse(json)

    signal picked(bool more)

    spacing: Theme.gap

    Key {
        objectName: station.row.name
        Layout.fillWidth: true
        Layout.preferredHeight: Math.max(Theme.touch, lines.implicitHeight + Theme.gap)
        tone: station.row.ready ? "good" : "warning"
        border.color: station.row.selected ? Theme.ink : Theme.edge
        border.width: (station.row.selected || activeFocus ? 2 : 1) * Theme.line
        Accessible.name: station.row.title
        onTapped: station.picked(false)

        Column {
            id: lines
            x: Theme.gap
            width: parent.width - 2 * x
            anchors.verticalCenter: parent.verticalCenter

            RowLayout {
                width: lines.width
                spacing: Theme.px(3)

                Repeater {
                    model: station.row.gutters

                    Tag {
                        required property var modelData

                        swatch: modelData
                        size: Theme.tiny
                    }
                }

                Label {
                    objectName: "station" + station.index
                    Layout.fillWidth: true
                    leftPadding: Theme.px(3)
                    text: station.row.title
                    size: Theme.small
                    bold: true
                    elide: Text.ElideRight
                    maximumLineCount: 1
                }
            }

            Label {
                objectName: "checks" + station.index
                width: lines.width
                text: station.row.checks
                size: Theme.tiny
                bold: !station.row.ready
            }
        }
    }

    Key {
        objectName: "more" + station.index
        visible: station.row.has_device
        text: "…"
        Accessible.name: qsTr("More …")
        onTapped: station.picked(true)
    }
}
