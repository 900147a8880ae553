import QtQuick

// A Drawing of the package `art`, as large as fits, in the middle of the lower edge.
Item {
    id: art

    required property var drawing
    readonly property real zoom: drawing ? Math.min(width / drawing.box[2], height / drawing.box[3]) : 0

    Image {
        x: Math.round((art.width - width) / 2)
        y: Math.round(art.height - height)
        width: Math.ceil((art.drawing?.box[2] ?? 0) * art.zoom)
        height: Math.ceil((art.drawing?.box[3] ?? 0) * art.zoom)
        source: Theme.art(art.drawing, width, height)
    }
}
