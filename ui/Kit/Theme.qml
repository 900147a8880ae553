pragma Singleton
import QtQuick

// Every colour and size. Screens are laid out for 910 x 512 units (512 x 910 upright) or more.
QtObject {
    // A device's window sets this from its size. Others get the part of the system's scale that Qt does not apply.
    property real unit: (Application.screens[0]?.logicalPixelDensity ?? 96 / 25.4) * 25.4 / 96
    property bool upright: false
    property real density: 1

    readonly property string font: "Inter"
    readonly property int tiny: px(13)
    readonly property int small: px(15)
    readonly property int normal: px(17)
    readonly property int large: px(22)
    readonly property int huge: px(30)

    readonly property int touch: Math.ceil(48 * unit)
    readonly property int gap: px(6)
    readonly property int padding: px(12)
    readonly property int radius: px(7)
    readonly property int line: Math.max(2, px(1.5))

    // The palette of art/palette.py. Each dark colour has a contrast of at least 7:1 against each light one.
    readonly property color ink: "#22141C"
    readonly property color muted: "#4A364C"
    readonly property color night: "#35203C"
    readonly property color good: "#0A4D45"
    readonly property color danger: "#8E1414"
    readonly property color paper: "#FAEBCB"
    readonly property color card: "#FFFFFF"
    readonly property color sand: "#F2E0BC"
    readonly property color goodLight: "#DFF2E6"
    readonly property color warningLight: "#FFDFA3"

    // Only behind `textOn`. None is a brick's colour: buying is the light doorway, selling the dark one.
    readonly property color buy: "#E3C39A"
    readonly property color sell: "#35203C"
    readonly property color plum: "#5E3C63"
    readonly property color chosen: "#6CC2B8"
    readonly property color gold: "#DDA55B"

    // Never behind or as text.
    readonly property color edge: "#85707A"
    readonly property color faint: "#D9C3A0"

    function px(units: real): int {
        return Math.round(units * unit);
    }

    // The source of an Image that shows a Drawing of the package `art` at this size.
    function art(drawing: var, width: real, height: real): string {
        const named = [drawing, Math.ceil(width * density), Math.ceil(height * density)];
        return drawing?.markup && width > 0 && height > 0 ? "image://art/" + encodeURIComponent(JSON.stringify(named)) : "";
    }

    // The markup of one part in resources/art.
    function part(name: string): string {
        return `<use xlink:href="#${name}"/>`;
    }

    function isDark(shade: color): bool {
        return 0.2126 * Math.pow(shade.r, 2.2) + 0.7152 * Math.pow(shade.g, 2.2) + 0.0722 * Math.pow(shade.b, 2.2) < 0.19;
    }

    function textOn(shade: color): color {
        return isDark(shade) ? card : ink;
    }

    function fill(tone: string): color {
        switch (tone) {
        case "primary":
            return night;
        case "buy":
            return buy;
        case "sell":
            return sell;
        case "danger":
            return danger;
        case "good":
            return goodLight;
        case "warning":
            return warningLight;
        }
        return card;
    }
}
