import QtQuick

// All text goes through here, so that what users typed is never read as markup.
Text {
    property int size: Theme.normal
    property bool bold: false
    // Shrinks the text, down to the smallest legible size, until it fits.
    property bool fit: false
    // For figures that change with every trade: they need no shaping, which is most of the cost of a short text.
    property bool figures: false

    textFormat: Text.PlainText
    color: Theme.ink
    font.family: Theme.font
    font.pixelSize: size
    font.bold: bold
    font.preferShaping: !figures
    fontSizeMode: fit ? Text.Fit : Text.FixedSize
    minimumPixelSize: Theme.px(11)
    wrapMode: fit ? Text.NoWrap : Text.Wrap
    verticalAlignment: Text.AlignVCenter
}
