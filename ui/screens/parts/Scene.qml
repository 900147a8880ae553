pragma ComponentBehavior: Bound
import QtQuick
import Kit

// Puts a Scene record on the screen. screens/show/scene.py describes its stage.
Rectangle {
    id: root

    required property var scene
    readonly property real unit: Math.min(width / 1920, height / 1080)
    property int nowMs: 0

    color: Theme.night

    Timer {
        interval: 250
        repeat: true
        running: root.visible
        onTriggered: root.nowMs += interval
    }

    Item {
        id: stage
        x: Math.round((root.width - width) / 2)
        y: Math.round((root.height - height) / 2)
        width: Math.round(1920 * root.unit)
        height: Math.round(Math.min(root.height, 1440 * root.unit))
        clip: true

        RowRepeater {
            rows: root.scene?.layers ?? []

            Item {
                id: sheet

                required property string json
                readonly property var row: JSON.parse(json)

                y: Math.round(row.anchor * (stage.height - 1080 * root.unit))

                RowRepeater {
                    rows: sheet.row.pieces

                    Moving {
                        id: piece

                        required property string json
                        readonly property var row: JSON.parse(json)

                        area: row.area
                        move: row.move
                        subject: row.drawing.markup
                        unit: root.unit
                        nowMs: style === "sway" ? root.nowMs : 0

                        Image {
                            anchors.fill: parent
                            source: Theme.art(piece.row.drawing, piece.row.area[2] * root.unit, piece.row.area[3] * root.unit)
                        }
                    }
                }

                RowRepeater {
                    rows: sheet.row.texts

                    Moving {
                        id: words

                        required property string json
                        readonly property var row: JSON.parse(json)

                        area: row.area
                        move: row.move
                        subject: row.text
                        unit: root.unit
                        nowMs: style === "sway" ? root.nowMs : 0

                        Label {
                            objectName: words.row.name
                            anchors.fill: parent
                            rotation: words.row.turn
                            text: words.row.text
                            size: Math.max(words.row.size * root.unit, 1)
                            color: words.row.ink
                            bold: true
                            fit: true
                            font.features: ({
                                    tnum: words.row.name === "clock" ? 1 : 0
                                })
                            minimumPixelSize: 5
                            wrapMode: Text.WordWrap
                            horizontalAlignment: words.row.align === "left" ? Text.AlignLeft : words.row.align === "right" ? Text.AlignRight : Text.AlignHCenter
                        }
                    }
                }
            }
        }
    }
}
