pragma ComponentBehavior: Bound
import QtQuick

// The one button. `tone` is plain, primary, buy, sell, danger, good or warning; `shade` overrides it.
Rectangle {
    id: key

    property string text
    property string detail
    property string tone: "plain"
    property color shade: Theme.fill(tone)
    property bool selected: false
    // For a key that books something on every tap: a double tap counts as one.
    property bool once: false
    property int size: Theme.normal
    property int detailSize: Theme.tiny
    property color textColor: enabled ? Theme.textOn(face) : Theme.edge
    readonly property color face: !enabled ? Theme.paper : selected && tone === "plain" && Qt.colorEqual(shade, Theme.card) && !ticked ? Theme.night : shade
    // Shows selection by a tick and a heavy border, which keeps a colour's own shade.
    property bool ticked: !Qt.colorEqual(shade, Theme.card)
    // A name that users gave a colour can be longer than any key.
    property bool shortens: ticked && tone === "plain"
    // A district's, from its Swatch. It gives way to the name on a narrow key.
    property var emblem: null
    readonly property bool isKey: true

    signal tapped

    implicitWidth: Math.max(Theme.touch, Math.ceil(Math.max(measure.advanceWidth, detailLabel.implicitWidth)) + 2 * Theme.padding)
    implicitHeight: Theme.touch
    radius: Theme.radius
    color: tap.pressed ? Qt.tint(face, Theme.isDark(face) ? "#40FFFFFF" : "#30000000") : face
    border.color: !enabled ? Theme.faint : selected ? Theme.ink : Theme.isDark(face) ? face : tone === "buy" ? Theme.ink : tone === "warning" ? Theme.danger : Theme.edge
    border.width: selected && ticked ? 2 * Theme.line : Theme.line
    activeFocusOnTab: true
    Accessible.role: Accessible.Button
    Accessible.name: text
    // A key that is held down counts once.
    Keys.onSpacePressed: event => event.isAutoRepeat || tapped()
    Keys.onReturnPressed: event => event.isAutoRepeat || tapped()
    Keys.onEnterPressed: event => event.isAutoRepeat || tapped()

    TextMetrics {
        id: measure
        font.family: Theme.font
        font.pixelSize: key.size
        font.bold: true
        text: label.text
    }

    Loader {
        id: badge
        x: Theme.px(6)
        y: (key.height - height) / 2
        width: active ? Math.round(Math.min(key.height * 0.7, key.width * 0.22)) : 0
        height: width
        active: key.emblem !== null && key.enabled && key.width >= Theme.px(96)
        sourceComponent: Art {
            drawing: key.emblem
        }
    }

    Label {
        id: label
        x: Theme.px(4) + badge.width
        y: Theme.px(2)
        width: key.width - x - Theme.px(4)
        height: (key.detail ? key.height * 0.6 : key.height) - 2 * y
        text: (key.selected && key.ticked ? "✓ " : "") + key.text
        size: key.size
        bold: true
        fit: true
        elide: key.shortens ? Text.ElideRight : Text.ElideNone
        wrapMode: key.detail || elide === Text.ElideRight ? Text.NoWrap : Text.WordWrap
        color: key.textColor
        horizontalAlignment: Text.AlignHCenter
        verticalAlignment: key.detail ? Text.AlignBottom : Text.AlignVCenter
    }

    Label {
        id: detailLabel
        x: label.x
        y: label.y + label.height
        width: label.width
        visible: key.detail !== ""
        text: key.detail
        size: key.detailSize
        fit: true
        color: key.textColor
        horizontalAlignment: Text.AlignHCenter
    }

    // The ring of the keyboard's focus lies on the face in the colour of the text, so it shows on a key of any shade.
    Rectangle {
        anchors.fill: parent
        anchors.margins: key.border.width + Theme.line / 2
        z: 1
        visible: key.activeFocus
        radius: key.radius - anchors.margins
        color: "transparent"
        border.color: Theme.textOn(key.face)
        border.width: 1.5 * Theme.line
    }

    TapHandler {
        id: tap
        gesturePolicy: TapHandler.ReleaseWithinBounds
        longPressThreshold: 0
        onPressedChanged: Taps.held(pressed)
        onTapped: (point, button) => {
            // The tap may destroy the key before `pressed` has changed.
            Taps.held(false);
            if (Taps.counts(key, point.scenePosition, button === Qt.NoButton, key.once))
                key.tapped();
        }
    }
}
