import QtQuick

// One gutter among four. `gutter` is a GutterCard record. A layout here would run again on every trade.
Card {
    id: card

    required property var gutter

    tone: gutter.till_low ? "warning" : "plain"

    Tag {
        id: tag
        x: Theme.gap
        y: Theme.gap
        swatch: card.gutter.ladder.colour
        size: Theme.small
    }

    Label {
        id: stock
        objectName: "gutter_" + card.gutter.ladder.colour.key
        x: tag.x + tag.width + Theme.gap
        y: tag.y
        height: tag.height
        text: card.gutter.text
        size: Theme.small
        bold: true
    }

    Label {
        objectName: "detail_" + card.gutter.ladder.colour.key
        x: stock.x + stock.width + Theme.gap
        y: tag.y
        width: card.width - x - Theme.gap
        height: tag.height
        text: card.gutter.stale ? qsTr("not up to date") + " · " + card.gutter.detail : card.gutter.detail
        size: Theme.tiny
        fit: true
        elide: Text.ElideMiddle
        bold: card.gutter.till_low
        color: card.gutter.stale || card.gutter.till_low ? Theme.danger : Theme.muted
        horizontalAlignment: Text.AlignRight
    }

    Ladder {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: tag.y + tag.height + Theme.px(4)
        ladder: card.gutter.ladder
        fall: height * 0.15
    }
}
