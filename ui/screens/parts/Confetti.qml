pragma ComponentBehavior: Bound
import QtQuick
import Kit

// Bricks that rain for a while, then leave the processor alone.
Item {
    id: sky

    property real time: 0
    readonly property int rounds: 5

    clip: true

    NumberAnimation on time {
        running: sky.visible
        from: 0
        to: sky.rounds + 1
        duration: 24000
    }

    Repeater {
        model: 48

        Rectangle {
            required property int index
            readonly property real fallen: sky.time * (1 + index % 4 * 0.15) - index * 0.377 % 1

            x: sky.width * (index * 0.618 % 1) + Math.sin(fallen * 9) * Theme.padding
            y: sky.height * (fallen % 1)
            width: Theme.px(14)
            height: Theme.px(8)
            visible: fallen > 0 && fallen < sky.rounds
            rotation: fallen * 500 + index * 40
            antialiasing: true
            color: [Theme.gold, Theme.roof, Theme.card, "#4F9BFF", "#3FBF62"][index % 5]
        }
    }
}
