pragma ComponentBehavior: Bound
import QtQuick

// Black on white whatever the theme, in whole pixels, so that a camera reads it off a dim screen.
Item {
    id: root

    required property var code
    readonly property int size: code?.size ?? 1
    readonly property int dot: Math.floor(Math.min(width, height) / size)

    Accessible.role: Accessible.Graphic
    Accessible.description: code?.text ?? ""

    Rectangle {
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: root.dot * root.size
        height: width
        visible: root.code !== null
        color: "white"

        Repeater {
            model: root.code?.runs ?? []

            Rectangle {
                required property var modelData

                x: modelData[0] * root.dot
                y: modelData[1] * root.dot
                width: modelData[2] * root.dot
                height: root.dot
                color: "black"
            }
        }
    }
}
