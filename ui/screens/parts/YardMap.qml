pragma ComponentBehavior: Bound
import QtQuick
import Kit

// A YardMap of documents/yard_map.py, as large as fits. Its keys are large enough from 480 x 275 units on.
Rectangle {
    id: yard

    required property var map
    readonly property real zoom: Math.min(width / map.ground.box[2], height / map.ground.box[3])

    signal picked(string key)

    // An area of the map, inside another one that begins at `origin`.
    component Place: Item {
        required property var area
        property var origin: [0, 0]

        x: Math.round((area[0] - origin[0]) * yard.zoom)
        y: Math.round((area[1] - origin[1]) * yard.zoom)
        width: Math.round(area[2] * yard.zoom)
        height: Math.round(area[3] * yard.zoom)
    }

    component Words: Label {
        height: parent.height
        size: Math.max(1, Math.round(15 * yard.zoom))
        minimumPixelSize: Math.max(1, Math.round(11 * yard.zoom))
        fit: true
        wrapMode: Text.Wrap
        elide: Text.ElideRight
    }

    color: "#DCE0BE"
    border.color: "#A3AE7C"
    border.width: Theme.line
    radius: Theme.radius

    Place {
        anchors.centerIn: parent
        area: yard.map.ground.box

        Art {
            anchors.fill: parent
            drawing: yard.map.ground
        }

        Place {
            area: yard.map.lap_area
            visible: yard.map.lap !== ""

            Card {
                anchors.fill: parent
                radius: height / 2
                color: Theme.paper
                border.color: Theme.ink
            }

            Words {
                objectName: "lapSign"
                width: parent.width
                text: yard.map.lap
                bold: true
                horizontalAlignment: Text.AlignHCenter
            }
        }

        RowRepeater {
            rows: yard.map.spots

            Place {
                id: card

                required property string json
                readonly property var spot: JSON.parse(json)

                area: spot.area

                Rectangle {
                    anchors.fill: parent
                    anchors.margins: -2 * Theme.line
                    visible: card.spot.selected
                    radius: Theme.radius + 2 * Theme.line
                    color: Theme.ink
                }

                Card {
                    anchors.fill: parent
                    visible: card.spot.key === ""
                    border.color: Theme.edge
                    tone: card.spot.tone
                }

                Key {
                    objectName: card.spot.key
                    anchors.fill: parent
                    visible: card.spot.key !== ""
                    tone: card.spot.tone
                    Accessible.name: card.spot.title
                    Accessible.description: card.spot.note
                    onTapped: yard.picked(card.spot.key)
                }

                Place {
                    area: card.spot.picture_area
                    origin: card.area

                    Art {
                        anchors.fill: parent
                        drawing: card.spot.picture
                    }
                }

                Place {
                    area: card.spot.title_area
                    origin: card.area

                    Words {
                        width: parent.width
                        text: card.spot.title
                        bold: true
                        horizontalAlignment: card.spot.centred ? Text.AlignHCenter : Text.AlignLeft
                    }
                }

                Place {
                    id: line
                    area: card.spot.note_area
                    origin: card.area

                    TextMetrics {
                        id: measure
                        font: note.font
                        text: note.text
                    }

                    Art {
                        id: crew
                        x: card.spot.centred && drawing ? Math.max(0, (line.width - width - measure.advanceWidth - note.leftPadding) / 2) : 0
                        y: (line.height - height) / 2
                        width: drawing ? height * drawing.box[2] / drawing.box[3] : 0
                        height: Math.min(line.height, 22 * yard.zoom)
                        drawing: card.spot.crew
                    }

                    Words {
                        id: note
                        objectName: card.spot.key ? card.spot.key + "_note" : ""
                        x: crew.x + crew.width
                        width: line.width - x
                        leftPadding: crew.drawing ? Theme.px(3) : 0
                        text: card.spot.note
                        size: Math.max(1, Math.round(13 * yard.zoom))
                        bold: card.spot.tone !== "plain"
                        horizontalAlignment: card.spot.centred && !crew.drawing ? Text.AlignHCenter : Text.AlignLeft
                    }
                }
            }
        }
    }
}
