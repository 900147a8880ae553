import QtQuick
import QtQuick.Layouts
import Kit

// One colour's rate, to be read across a yard.
Card {
    id: card

    required property var exchange
    required property int zones

    component Line: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        bold: true
        fit: true
        horizontalAlignment: Text.AlignHCenter
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: 0

        Tag {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(48)
            swatch: card.exchange.colour
            size: Theme.px(36)
        }

        Line {
            objectName: "score_" + card.exchange.colour.key
            visible: text !== ""
            text: card.exchange.score
            size: Theme.px(28)
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: 0

            Line {
                objectName: "rate_" + card.exchange.colour.key
                Layout.preferredWidth: Theme.px(140)
                Layout.preferredHeight: Theme.px(126)
                text: card.exchange.rate
                size: Theme.px(104)
            }

            Line {
                objectName: "trend_" + card.exchange.colour.key
                Layout.preferredWidth: Theme.px(60)
                Layout.preferredHeight: Theme.px(90)
                text: card.exchange.trend > 0 ? "▲\n+" + card.exchange.trend : card.exchange.trend < 0 ? "▼\n−" + -card.exchange.trend : "="
                color: card.exchange.trend > 0 ? Theme.buy : card.exchange.trend < 0 ? Theme.sell : Theme.muted
                size: Theme.px(34)
            }
        }

        Chart {
            Layout.fillWidth: true
            Layout.fillHeight: true
            axes: false
            size: Theme.px(20)
            xMax: card.exchange.history.length - 1
            yMin: 1
            yMax: card.zones
            series: [
                {
                    name: "",
                    shade: card.exchange.colour.shade,
                    points: card.exchange.history
                }
            ]
        }

        Line {
            objectName: "note_" + card.exchange.colour.key
            visible: text !== ""
            text: card.exchange.note
            color: Theme.danger
            size: Theme.px(24)
        }
    }
}
