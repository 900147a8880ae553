pragma ComponentBehavior: Bound
import QtQuick
import Kit

// Four temples under the night sky, which rise as their places are revealed. `podium` is a Podium record.
Rectangle {
    id: stage

    required property var podium
    readonly property real unit: Math.min(width / 900, height / 400)

    color: Theme.night
    clip: true

    Repeater {
        model: 3

        Rectangle {
            required property int index

            x: stage.width * 0.375 - width / 2
            y: stage.height * 0.42 - height / 2
            width: stage.podium.complete ? stage.unit * (480 - 130 * index) : 0
            height: width
            radius: width / 2
            color: Theme.gold
            opacity: 0.07

            Behavior on width {
                NumberAnimation {
                    duration: 900
                    easing.type: Easing.OutCubic
                }
            }
        }
    }

    Confetti {
        anchors.fill: parent
        visible: stage.podium.complete
    }

    Label {
        objectName: "winner"
        x: stage.width * 0.1
        width: stage.width * 0.8
        height: stage.unit * 66
        text: stage.podium.headline
        size: stage.unit * 52
        color: Theme.gold
        bold: true
        fit: true
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: 4

        Item {
            id: temple

            required property int index
            readonly property var place: stage.podium.places[index]
            readonly property color shade: place ? place.district.shade : Theme.muted
            property real risen: place ? 1 - 0.14 * (place.rank - 1) : 0.3
            readonly property bool settled: !rising.running

            objectName: "temple" + index
            x: stage.width * (0.005 + [1, 0, 2, 3][index] * 0.25)
            y: stage.height - height
            width: stage.width * 0.24
            height: (stage.height - stage.unit * 125) * risen

            Behavior on risen {
                NumberAnimation {
                    id: rising
                    duration: 700
                    easing.type: Easing.OutBack
                }
            }

            Row {
                anchors.horizontalCenter: parent.horizontalCenter
                anchors.bottom: parent.top

                Repeater {
                    model: Rows {
                        of: temple.place?.skyline ?? []
                    }

                    Building {
                        required property string json

                        width: temple.width * 0.19
                        height: stage.unit * 52
                        outline: Theme.isDark(temple.shade) ? Theme.sand : Theme.ink
                        building: JSON.parse(json)
                    }
                }
            }

            Repeater {
                model: 3

                Rectangle {
                    required property int index

                    x: (2 - index) * temple.width * 0.055
                    y: index * stage.unit * 9
                    width: temple.width - 2 * x
                    height: temple.height - y + Theme.line
                    color: temple.shade
                    border.color: temple.place ? Theme.sand : Theme.edge
                    border.width: Theme.line
                }
            }

            Column {
                x: Theme.gap
                y: stage.unit * 24
                width: temple.width - 2 * x

                Repeater {
                    model: 4

                    Label {
                        required property int index

                        objectName: ["rank", "district", "points", "pallets"][index] + temple.index
                        width: parent.width
                        height: size * 1.15
                        text: temple.place ? [temple.place.rank + ".", temple.place.district.name, temple.place.points, temple.place.pallets][index] : index ? "" : "?"
                        visible: text !== ""
                        size: stage.unit * [34, 32, 24, 24][index]
                        color: Theme.textOn(temple.shade)
                        bold: index !== 2
                        fit: true
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }
    }

    Card {
        objectName: "provisional"
        x: stage.width - width - Theme.padding
        y: stage.unit * 72
        width: stage.width * 0.21
        height: stage.unit * 40
        visible: stage.podium.provisional
        tone: "warning"

        Label {
            anchors.fill: parent
            text: qsTr("provisional")
            size: stage.unit * 26
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }
    }
}
