pragma ComponentBehavior: Bound
import QtQuick
import Kit

// `bars` is [[label, percent], ...]; one of `tallest` per cent fills the height.
Item {
    id: chart

    property var bars: []
    property int tallest: 100
    readonly property int row: Theme.px(18)

    Repeater {
        model: chart.bars.length

        Item {
            id: slot

            required property int index
            readonly property var bar: chart.bars[index] ?? ["", 0]

            x: index * width
            width: chart.width / Math.max(chart.bars.length, 1)
            height: chart.height

            Label {
                y: fill.y - height
                width: slot.width
                height: chart.row
                text: slot.bar[1] + " %"
                size: Theme.tiny
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }

            Rectangle {
                id: fill
                x: Theme.px(2)
                y: slot.height - chart.row - height
                width: slot.width - 2 * x
                height: Math.max(Theme.line, (slot.height - 2 * chart.row) * slot.bar[1] / chart.tallest)
                color: Theme.edge
                border.color: Theme.ink
            }

            Label {
                y: slot.height - height
                width: slot.width
                height: chart.row
                text: slot.bar[0]
                size: Theme.tiny
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
