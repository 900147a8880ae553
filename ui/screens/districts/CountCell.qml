import QtQuick
import Kit

// One kind of building in the final count: a large key adds one, a small key takes one off.
Item {
    id: root

    required property var vm
    required property var cell
    readonly property string key: cell.kind + cell.building.floors + (cell.building.roof ? "roof" : "")

    // In a narrow cell the two keys stand one above the other.
    readonly property bool stacked: width < 2 * Theme.touch + Theme.gap

    function count(by: int): void {
        vm.count(cell.kind, cell.building.floors, cell.building.roof, by);
    }

    Key {
        id: add
        objectName: "add_" + root.key
        width: root.stacked ? root.width : root.width - less.width + Theme.line
        height: root.stacked ? root.height - less.height + Theme.line : root.height
        tone: root.cell.site ? "warning" : root.cell.count ? "good" : "plain"
        onTapped: root.count(1)

        Art {
            x: root.stacked ? (add.width - width) / 2 : Theme.px(5)
            y: root.stacked ? add.height * 0.36 : Theme.px(4)
            width: Theme.px(38)
            height: (site.text ? site.y : add.height * 0.8) - y
            drawing: root.cell.building.drawing
        }

        Label {
            objectName: "count_" + root.key
            x: Theme.px(root.stacked ? 2 : 44)
            width: add.width - x - Theme.px(4)
            height: root.stacked ? add.height * 0.36 : site.text ? site.y : add.height
            text: root.cell.count || "+"
            color: root.cell.count ? Theme.ink : Theme.muted
            size: Theme.px(36)
            bold: root.cell.count > 0
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }

        Label {
            id: site
            objectName: "site_" + root.key
            x: Theme.px(4)
            y: add.height - height - Theme.px(2)
            width: add.width - 2 * x
            text: root.cell.site
            size: Theme.tiny
            fit: true
        }
    }

    Key {
        id: less
        objectName: "less_" + root.key
        x: root.width - width
        y: root.height - height
        width: root.stacked ? root.width : Theme.touch
        height: root.stacked ? Theme.touch : root.height
        enabled: root.cell.count > 0
        text: "−"
        size: Theme.large
        onTapped: root.count(-1)
    }
}
