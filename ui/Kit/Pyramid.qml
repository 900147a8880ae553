pragma ComponentBehavior: Bound
import QtQuick

// The product's face: four steps in the four colours under a red roof.
Item {
    id: pyramid

    implicitWidth: implicitHeight * 1.5
    implicitHeight: Theme.px(80)

    Repeater {
        model: [Theme.roof, "#FFFFFF", "#15602A", "#FFC933", "#0B4DA8"]

        Rectangle {
            required property int index
            required property color modelData

            x: Math.round((pyramid.width - width) / 2)
            y: index * (height - 1)
            width: Math.round(pyramid.width * (index + 1) / 5)
            height: Math.round(pyramid.height / 5)
            color: modelData
            border.color: Theme.ink
        }
    }
}
