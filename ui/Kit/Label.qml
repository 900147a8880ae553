import QtQuick

// All text goes through here, so that what users typed is never read as markup.
Text {
    property int size: Theme.normal
    property bool bold: false
    // Shrinks the text, down to the smallest legible size, until it fits.
    property bool fit: false

    textFormat: Text.PlainText
    color: Theme.ink
    font.family: Theme.font
    font.pixelSize: size
    font.bold: bold
    fontSizeMode: fit ? Text.Fit : Text.FixedSize
    minimumPixelSize: Theme.px(11)
    wrapMode: fit ? Text.NoWrap : Text.Wrap
    verticalAlignment: Text.AlignVCenter
}
