import QtQuick

// The temple in the lake, for the first screen. It fills any size: a wide one shows more of the valley, a tall one more sky.
Item {
    id: panorama

    readonly property real zoom: Math.min(height / 330, width / 1000)

    Image {
        anchors.fill: parent
        source: panorama.zoom > 0 ? Theme.art({
            box: [960 - width / panorama.zoom / 2, 470 - height / panorama.zoom, width / panorama.zoom, height / panorama.zoom],
            markup: Theme.part("panorama")
        }, width, height) : ""
    }
}
