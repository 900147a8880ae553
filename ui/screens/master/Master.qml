pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        RowRepeater {
            rows: page.view.tasks

            Task {
                Layout.fillWidth: true
                Layout.fillHeight: true
                onTapped: page.vm.use(objectName)
            }
        }

        GapGrid {
            visible: page.view.gutters.length > 0
            columns: Theme.upright ? 1 : 2
            uniformCellWidths: true

            RowRepeater {
                rows: page.view.gutters

                GutterCard {
                    id: card

                    required property string json

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    objectName: "call_" + gutter.ladder.colour.key
                    gutter: JSON.parse(json)

                    TapHandler {
                        onTapped: (point, button) => Taps.counts(card, point.scenePosition, button === Qt.NoButton, false) && page.vm.ask_level(card.gutter.ladder.colour.key)
                    }
                }
            }
        }

        Scene {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: scene !== null
            scene: page.view.scene
        }

        WideLabel {
            visible: text !== ""
            text: page.view.hint
            size: Theme.small
            horizontalAlignment: Text.AlignHCenter
        }

        KeyGrid {
            keys: page.view.warnings
            size: Theme.small
            onUsed: name => page.vm.use(name)
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 1 : 2
            columnSpacing: Theme.padding

            KeyGrid {
                Layout.preferredWidth: Theme.px(560)
                keys: page.view.keys
                keyHeight: Theme.px(64)
                size: Theme.small
                onUsed: name => page.vm.use(name)
            }

            WideKey {
                objectName: page.view.large.name
                Layout.preferredWidth: Theme.px(330)
                Layout.preferredHeight: Theme.px(64)
                text: page.view.large.text
                detail: page.view.large.detail
                size: Theme.px(24)
                tone: "primary"
                shortens: true
                once: true
                onTapped: page.vm.use(objectName)
            }
        }
    }
}
