import QtQuick

// A colour with its name. `swatch` has `name` and `shade`.
Rectangle {
    id: tag

    required property var swatch
    property int size: Theme.normal

    implicitWidth: Math.round(size * 4.6)
    implicitHeight: Math.round(size * 1.7)
    radius: Theme.px(4)
    color: swatch.shade
    border.color: Theme.ink

    Label {
        anchors.fill: parent
        anchors.margins: Theme.px(2)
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
