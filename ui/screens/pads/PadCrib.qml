pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    Scroller {
        anchors.fill: parent

        Repeater {
            model: page.view

            Card {
                id: card

                required property var modelData

                Layout.fillWidth: true
                implicitHeight: Math.max(topic.height, facts.height) + 2 * Theme.gap

                Label {
                    id: topic
                    x: Theme.padding
                    y: Theme.gap
                    width: Theme.px(160)
                    text: card.modelData[0]
                    bold: true
                }

                Label {
                    id: facts
                    x: topic.width + 2 * Theme.padding
                    y: Theme.gap
                    width: card.width - x - Theme.padding
                    text: card.modelData[1]
                }
            }
        }
    }
}
