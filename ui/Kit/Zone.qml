pragma ComponentBehavior: Bound
import QtQuick

// One step of the ladder: its price above its places, which fill from the bottom.
Rectangle {
    id: zone

    required property int price
    required property int places
    // The stock when this zone is full. It stands on the top place, as on the printed mat.
    required property int upTo
    required property int filled
    required property bool current
    required property color shade
    required property int pitch
    required property int labelHeight
    // What each selected place is charged, by place; empty where nothing is selected.
    required property string charges
    readonly property var charged: charges ? charges.split(",") : []
    readonly property int inset: Math.max(1, Math.round(width * 0.07))
    // Not quite opaque. For every frame the software renderer adds up the area of all opaque rectangles, and with
    // four ladders that took longer than painting.
    readonly property color edge: Qt.alpha(Theme.ink, 0.99)
    readonly property color faintEdge: Qt.alpha(Theme.faint, 0.99)

    color: Qt.alpha(Theme.sand, 0.99)

    Rectangle {
        width: zone.width
        height: zone.labelHeight
        visible: zone.current
        color: Theme.ink
    }

    Label {
        width: zone.width
        height: zone.labelHeight
        text: zone.price
        size: Math.max(1, Math.min(zone.labelHeight * 0.8, zone.width * 0.62))
        bold: true
        wrapMode: Text.NoWrap
        color: zone.current ? Theme.card : Theme.ink
        horizontalAlignment: Text.AlignHCenter
    }

    Repeater {
        model: zone.places

        Rectangle {
            id: stone

            required property int index
            readonly property string charge: zone.charged[index] ?? ""
            readonly property bool present: index < zone.filled
            readonly property string figure: charge || (index === zone.places - 1 ? zone.upTo : "")

            x: zone.inset
            y: zone.height - (index + 1) * zone.pitch
            width: zone.width - 2 * zone.inset
            height: zone.pitch - Math.max(1, Math.round(zone.pitch * 0.1))
            color: charge ? Theme.chosen : present ? zone.shade : Theme.paper
            border.color: charge || present ? zone.edge : zone.faintEdge

            // Two studs make it a brick. They have the font of a charge, since a change of font lays the text out again.
            Label {
                anchors.fill: parent
                visible: stone.charge !== "" || ((stone.present || stone.figure !== "") && stone.height >= Theme.px(12))
                text: stone.figure || "• •"
                size: Math.max(1, Math.min(stone.height * 0.8, stone.width * (stone.figure && !stone.charge ? 0.42 : 0.62)))
                bold: stone.charge !== "" || stone.figure === ""
                figures: true
                wrapMode: Text.NoWrap
                color: stone.figure ? Theme.textOn(stone.color) : Theme.isDark(zone.shade) ? "#59FFFFFF" : "#40000000"
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
