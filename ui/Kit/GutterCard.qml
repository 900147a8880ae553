import QtQuick
import QtQuick.Layouts

// One gutter among four. `gutter` is a GutterCard record.
Card {
    id: card

    required property var gutter

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.px(4)

        RowLayout {
            spacing: Theme.gap

            Tag {
                swatch: card.gutter.ladder.colour
                size: Theme.small
            }

            Label {
                objectName: "gutter_" + card.gutter.ladder.colour.key
                text: card.gutter.text
                size: Theme.small
                bold: true
            }

            Label {
                Layout.fillWidth: true
                Layout.preferredWidth: 0
                text: card.gutter.detail
                size: Theme.tiny
                fit: true
                elide: Text.ElideRight
                color: Theme.muted
                horizontalAlignment: Text.AlignRight
            }
        }

        Ladder {
            Layout.fillWidth: true
            Layout.fillHeight: true
            ladder: card.gutter.ladder
            fall: height * 0.15
        }
    }
}
