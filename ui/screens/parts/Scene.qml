pragma ComponentBehavior: Bound
import QtQuick
import Kit

// Puts a Scene record on the screen. Its stage is 160 x 100 units.
Item {
    id: root

    required property var scene
    readonly property real across: width / 160
    readonly property real down: height / 100
    readonly property real unit: Math.min(across, down)

    Repeater {
        model: Rows {
            of: root.scene?.boxes ?? []
        }

        Rectangle {
            required property string json
            readonly property var row: JSON.parse(json)

            // Neighbours share their outline.
            x: Math.round(row.area[0] * root.across)
            y: Math.round(row.area[1] * root.down)
            width: Math.round((row.area[0] + row.area[2]) * root.across) - x + border.width
            height: Math.round((row.area[1] + row.area[3]) * root.down) - y + border.width
            radius: row.bend * root.unit
            color: row.fill
            border.color: row.edge || row.fill
            border.width: row.edge ? Math.max(1, Math.round(root.unit / 6)) : 0
        }
    }

    Repeater {
        model: Rows {
            of: root.scene?.texts ?? []
        }

        Label {
            required property string json
            readonly property var row: JSON.parse(json)

            objectName: row.name
            x: row.area[0] * root.across
            y: row.area[1] * root.down
            width: row.area[2] * root.across
            height: row.area[3] * root.down
            text: row.text
            size: Math.max(row.size * root.unit, 1)
            color: row.ink
            bold: true
            fit: true
            minimumPixelSize: 5
            wrapMode: Text.WordWrap
            horizontalAlignment: row.align === "left" ? Text.AlignLeft : row.align === "right" ? Text.AlignRight : Text.AlignHCenter
        }
    }
}
