pragma ComponentBehavior: Bound
import QtQuick

// A gutter as a stepped price ladder, closed end on the left, with the overflow tub on the right.
// `ladder` is a LadderView. The corner above the low steps is free for a caption.
Item {
    id: root

    required property var ladder
    property bool touchable: false
    // How far the steps fall from the closed end to the open end.
    property int fall: Math.min(height * 0.3, Theme.px(80))

    // As text, so that a refresh with the same labels changes nothing.
    readonly property string labels: ladder.labels.join()
    readonly property int zones: ladder.labels.length
    readonly property int zoneSize: ladder.zone_size
    readonly property int stock: ladder.stock
    readonly property int rate: ladder.rate
    readonly property color shade: ladder.colour.shade
    // By zone, what its selected places are charged.
    readonly property var charges: {
        const zones = {};
        ladder.prices.forEach((price, n) => {
            const place = ladder.first + n - 1, zone = Math.floor(place / zoneSize);
            zones[zone] = zones[zone] ?? [];
            zones[zone][place % zoneSize] = price;
        });
        return zones;
    }
    readonly property int column: Math.max(1, width / (zones + 1.2))
    readonly property int labelHeight: Math.min(Theme.px(28), (height - fall) * 0.24)
    readonly property int pitch: Math.max(1, (height - fall - labelHeight - 2) / zoneSize)

    // Place 0 lies before the closed end.
    signal touched(int place)

    function placeAt(point: point): int {
        if (point.x < 0)
            return 0;
        const row = Math.max(0, Math.min(zoneSize - 1, Math.floor((height - point.y) / pitch)));
        return Math.min(Math.floor(point.x / column) * zoneSize + row, zones * zoneSize) + 1;
    }

    Repeater {
        model: root.zones

        Zone {
            required property int index

            objectName: "zone" + price
            x: index * root.column
            y: Math.round(root.fall * index / (root.zones - 1))
            width: root.column - Math.max(1, Math.round(root.column * 0.05))
            height: root.height - y
            price: root.labels.split(",")[index] ?? 0
            places: root.zoneSize
            upTo: (index + 1) * root.zoneSize
            filled: Math.max(0, Math.min(root.zoneSize, root.stock - index * root.zoneSize))
            current: price === root.rate
            shade: root.shade
            pitch: root.pitch
            labelHeight: root.labelHeight
            charges: root.charges[index]?.join() ?? ""
        }
    }

    Rectangle {
        id: tub

        readonly property int held: root.ladder.tub
        readonly property int chosen: root.ladder.tub_selected

        objectName: "tub"
        x: root.zones * root.column
        y: root.height - height
        width: root.width - x
        height: Math.min(root.zoneSize, 3) * root.pitch
        color: chosen ? Theme.chosen : held ? root.shade : Theme.paper
        border.color: held || chosen ? Theme.ink : Theme.faint
        bottomLeftRadius: width / 4
        bottomRightRadius: width / 4

        Label {
            anchors.fill: parent
            anchors.margins: 2
            text: {
                const count = tub.chosen ? tub.chosen + "×" + root.labels.split(",").pop() : tub.held ? "+" + tub.held : "";
                return tub.width < Theme.px(44) ? count : (qsTr("Tub") + "\n" + count).trim();
            }
            size: Theme.tiny
            bold: tub.held > 0 || tub.chosen > 0
            fit: true
            minimumPixelSize: Theme.px(8)
            color: tub.held || tub.chosen ? Theme.textOn(tub.color) : Theme.muted
            horizontalAlignment: Text.AlignHCenter
        }
    }

    Card {
        objectName: "emptyNote"
        x: root.column * 2
        y: root.height - root.pitch * root.zoneSize * 0.5 - height / 2
        width: root.column * (root.zones - 4)
        height: Math.min(Theme.px(56), root.pitch * root.zoneSize * 0.8)
        visible: root.stock === 0 && root.ladder.prices.length === 0
        tone: "warning"

        Label {
            anchors.fill: parent
            anchors.margins: Theme.px(3)
            text: qsTr("Empty, come back later")
            size: Theme.huge
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }
    }

    MouseArea {
        property int last: -1

        function follow(x: real, y: real): void {
            const place = root.placeAt(Qt.point(x, y));
            if (place !== last)
                root.touched(last = place);
        }

        anchors.fill: parent
        enabled: root.touchable
        onPressed: mouse => {
            last = -1;
            // The corner above the steps is not part of the ladder.
            mouse.accepted = mouse.y >= root.fall * Math.floor(mouse.x / root.column) / (root.zones - 1);
            if (mouse.accepted)
                follow(mouse.x, mouse.y);
        }
        onPositionChanged: mouse => follow(mouse.x, mouse.y)
    }
}
