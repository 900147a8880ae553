pragma ComponentBehavior: Bound
import QtQuick
import Kit

// A stepped building of bricks, standing on the item's lower edge. `building` is a BuildingView.
Item {
    id: root

    required property var building
    property color outline: Theme.ink
    readonly property int bricks: building.shades.length
    readonly property int storey: Math.max(2, Math.min(height / (building.tallest + 1), width * 0.3))
    readonly property real foot: width * (0.44 + 0.14 * bricks)

    function span(level: real): real {
        return foot * (1 - 0.55 * level / building.tallest);
    }

    Repeater {
        model: (root.building.floors + (root.building.begun ? 1 : 0)) * root.bricks

        Rectangle {
            id: brick

            required property int index
            readonly property int level: index / root.bricks
            readonly property int pitch: root.span(level) / root.bricks
            readonly property bool laid: level < root.building.floors

            x: Math.round((root.width - pitch * root.bricks) / 2) + index % root.bricks * pitch
            y: root.height - level * root.storey - height
            z: -level
            width: pitch + 1
            height: (laid ? root.storey : Math.round(root.storey * 0.4)) + 1
            color: root.building.shades[index % root.bricks] ?? Theme.card
            border.color: root.outline

            Rectangle {
                x: Math.round((brick.width - width) / 2)
                y: 1 - height
                width: Math.round(brick.width / 2)
                height: Math.max(3, Math.round(root.storey * 0.22))
                visible: !root.building.roof && brick.level === root.building.floors - (root.building.begun ? 0 : 1)
                color: brick.color
                border.color: root.outline
            }
        }
    }

    // Scaffolding round a floor that is begun.
    Rectangle {
        x: Math.round((root.width - width) / 2)
        y: root.height - root.building.floors * root.storey - height
        width: Math.round(root.span(root.building.floors))
        height: root.storey + 1
        visible: root.building.begun
        color: "transparent"
        border.color: Theme.edge
    }

    Repeater {
        model: root.building.roof ? 2 : 0

        Rectangle {
            required property int index

            x: Math.round((root.width - width) / 2)
            y: root.height - root.building.floors * root.storey - (index + 1) * (height - 1) - 1
            width: Math.round(root.span(root.building.floors - 1) * (index ? 0.55 : 1.1))
            height: Math.floor(root.storey / 2) + 1
            color: Theme.roof
            border.color: root.outline
        }
    }
}
