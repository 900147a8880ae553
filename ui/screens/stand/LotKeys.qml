pragma ComponentBehavior: Bound
import QtQuick
import Kit

// One side's quantity keys, each with its total, in its doorway: light for buying, dark for selling.
Item {
    id: keys

    required property string side
    required property string caption
    required property var totals
    required property int chosen
    readonly property color shade: Theme.fill(side)
    readonly property int count: totals.length
    readonly property int space: Theme.px(4)
    readonly property int columns: Theme.upright ? 7 : count + 1
    readonly property int rowHeight: Theme.upright ? (height - 3 * space) / 2 : height - 2 * space
    readonly property int start: Theme.upright ? 0 : Theme.px(100)
    readonly property real pitch: (width - start - space) / columns

    signal choose(int stones)
    signal more

    function keyShade(picked: bool): color {
        return picked ? Theme.chosen : side === "sell" ? Theme.plum : Theme.card;
    }

    function cellX(cell: int): int {
        return space + start + (Theme.upright ? (cell + 1) % columns : cell) * pitch;
    }

    function cellY(cell: int): int {
        return Theme.upright && cell + 1 >= columns ? rowHeight + 2 * space : space;
    }

    Rectangle {
        anchors.fill: parent
        radius: Theme.radius + keys.space
        color: keys.shade

        Label {
            x: keys.space
            y: keys.space
            width: (keys.start || keys.pitch) - keys.space
            height: keys.rowHeight
            text: keys.caption
            size: Theme.small
            bold: true
            fit: true
            color: Theme.textOn(keys.shade)
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Repeater {
        model: keys.count

        Key {
            id: lot

            required property int index
            readonly property int total: keys.totals[index]
            readonly property bool picked: keys.chosen === index + 1

            objectName: keys.side + (index + 1)
            x: keys.cellX(index)
            y: keys.cellY(index)
            width: Math.floor(keys.pitch) - keys.space
            height: keys.rowHeight
            enabled: total > 0
            shade: keys.keyShade(picked)
            border.color: enabled ? Theme.ink : Theme.faint
            Accessible.name: keys.caption + " " + (index + 1)
            onTapped: keys.choose(index + 1)

            Label {
                y: lot.height * 0.04
                width: lot.width
                height: lot.height * 0.56
                text: lot.index + 1
                size: Theme.px(27)
                bold: true
                color: lot.textColor
                horizontalAlignment: Text.AlignHCenter
            }

            Label {
                objectName: lot.objectName + "Total"
                y: lot.height * 0.58
                width: lot.width
                height: lot.height * 0.34
                text: lot.total ? lot.total + " G" : "–"
                size: Theme.small
                bold: true
                figures: true
                wrapMode: Text.NoWrap
                color: lot.textColor
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }

    Key {
        objectName: keys.side + "More"
        x: keys.cellX(keys.count)
        y: keys.cellY(keys.count)
        width: Math.floor(keys.pitch) - keys.space
        height: keys.rowHeight
        enabled: keys.totals[keys.count - 1] > 0
        text: keys.chosen > keys.count ? keys.chosen : qsTr("more")
        size: keys.chosen > keys.count ? Theme.px(27) : Theme.small
        shade: keys.keyShade(keys.chosen > keys.count)
        shortens: false
        border.color: enabled ? Theme.ink : Theme.faint
        onTapped: keys.more()
    }
}
