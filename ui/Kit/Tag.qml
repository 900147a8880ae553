import QtQuick

// A colour with its name. `swatch` has `name` and `shade`, and for a district `emblem`.
Rectangle {
    id: tag

    required property var swatch
    property int size: Theme.normal

    implicitWidth: Math.round(size * (swatch.emblem ? 5.8 : 4.6))
    implicitHeight: Math.round(size * 1.7)
    radius: Theme.px(4)
    color: swatch.shade
    border.color: Theme.ink

    Art {
        id: emblem
        x: Theme.px(3)
        y: (tag.height - height) / 2
        width: drawing ? Math.min(tag.height - Theme.px(4), tag.width * 0.28) : 0
        height: width
        drawing: tag.swatch.emblem ?? null
    }

    Label {
        anchors.fill: parent
        anchors.margins: Theme.px(2)
        anchors.leftMargin: Theme.px(2) + emblem.width
        text: tag.swatch.name
        size: tag.size
        bold: true
        fit: true
        wrapMode: Text.WordWrap
        minimumPixelSize: Theme.px(9)
        elide: Text.ElideRight
        color: Theme.textOn(tag.color)
        horizontalAlignment: Text.AlignHCenter
    }
}
