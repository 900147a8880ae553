import QtQuick
import Kit

// What to take and give, the key that books it, and the three beside it. Nothing here moves between two taps.
Item {
    id: row

    required property var vm
    required property var view
    readonly property string mode: view.mode
    readonly property string side: view.ladder.side
    readonly property string tone: view.panel.tone
    readonly property int keysWidth: Theme.upright ? width : Theme.px(330)
    readonly property int sideWidth: (keysWidth - 2 * Theme.gap) / 3
    readonly property int keysHeight: Theme.touch + Theme.gap + confirm.height

    height: Theme.upright ? keysHeight + Theme.px(110) : keysHeight

    Card {
        id: panel

        readonly property color ink: Theme.textOn(color)

        width: Theme.upright ? row.width : undo.x - Theme.gap
        height: Theme.upright ? undo.y - Theme.gap : row.height
        tone: row.tone

        Label {
            objectName: "headline"
            x: Theme.padding
            y: Theme.px(3)
            width: panel.width - 2 * x
            height: panel.height * 0.42
            text: row.view.panel.headline
            color: panel.ink
            size: row.side ? Theme.px(32) : Theme.px(24)
            bold: true
            fit: true
        }

        Label {
            id: change
            objectName: "changeDue"
            x: Theme.padding
            y: panel.height * 0.44
            width: panel.width - 2 * x
            height: text ? panel.height * 0.26 : 0
            text: row.view.change
            color: panel.ink
            size: Theme.px(20)
            bold: true
            fit: true
        }

        Label {
            objectName: "detail"
            x: Theme.padding
            y: change.y + change.height
            width: panel.width - 2 * x
            height: panel.height - y - Theme.px(4)
            text: row.view.panel.detail
            bold: row.side !== "" && row.tone === "warning"
            color: bold ? Theme.danger : panel.ink
            fit: true
            wrapMode: Text.Wrap
        }
    }

    Key {
        id: undo
        objectName: "undo"
        x: row.width - row.keysWidth
        y: row.height - row.keysHeight
        width: row.sideWidth
        enabled: row.view.can_undo
        text: qsTr("Undo")
        detail: row.view.undo_gutter
        size: Theme.small
        onTapped: row.vm.undo()
    }

    Key {
        objectName: "more"
        x: undo.x + width + Theme.gap
        y: undo.y
        width: row.sideWidth
        selected: row.view.keys === "tools"
        ticked: false
        tone: !selected && row.view.cash_low ? "warning" : "plain"
        text: qsTr("More")
        detail: row.view.cash_low ? qsTr("Till %1").arg(row.view.cash) : ""
        size: Theme.small
        onTapped: row.vm.toggle_tools()
    }

    Key {
        objectName: "cancel"
        x: row.width - width
        y: undo.y
        width: row.sideWidth
        enabled: row.view.can_cancel
        text: qsTr("Cancel")
        size: Theme.small
        onTapped: row.vm.cancel()
    }

    Key {
        id: confirm
        objectName: "confirm"
        x: undo.x
        y: row.height - height
        width: row.keysWidth
        height: Theme.px(Theme.upright ? 72 : 58)
        once: true
        enabled: row.view.confirm_tone !== ""
        tone: row.view.confirm_tone || "plain"
        border.color: enabled ? Theme.ink : Theme.faint
        size: row.mode === "ended" ? Theme.normal : Theme.px(24)
        text: row.view.confirm_text
        onTapped: row.vm.confirm()
    }
}
