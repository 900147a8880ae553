import QtQuick
import Kit

// What to take and give, and the key that books it. Nothing here moves between two taps.
Item {
    id: row

    required property var vm
    required property var view
    readonly property string mode: view.mode
    readonly property string side: view.ladder.side
    readonly property string tone: view.panel.tone
    readonly property int keyHeight: Theme.upright ? (height - Theme.gap) / 2 : height

    Card {
        id: panel
        width: Theme.upright ? row.width : change.x - Theme.gap
        height: row.keyHeight
        tone: row.tone === row.side ? "plain" : row.tone
        border.color: row.side ? Theme.fill(row.side) : Theme.faint

        Label {
            objectName: "headline"
            x: Theme.padding
            y: Theme.px(3)
            width: panel.width - 2 * x
            height: panel.height * 0.56
            text: row.view.panel.headline
            size: row.side ? Theme.px(29) : Theme.large
            bold: true
            fit: true
        }

        Label {
            objectName: "detail"
            x: Theme.padding
            y: panel.height * 0.56
            width: panel.width - 2 * x
            height: panel.height * 0.41
            text: row.view.panel.detail
            bold: row.side !== "" && row.tone === "warning"
            color: bold ? Theme.danger : Theme.ink
            fit: true
            wrapMode: Text.Wrap
            minimumPixelSize: Theme.px(9)
        }
    }

    Key {
        id: change
        objectName: "change"
        x: cancel.x - width - Theme.gap
        y: confirm.y
        width: Theme.upright ? Theme.px(120) : Theme.px(86)
        height: row.keyHeight
        enabled: row.view.can_change
        text: qsTr("Change")
        size: Theme.small
        onTapped: row.vm.ask_paid()
    }

    Key {
        id: cancel
        objectName: "cancel"
        x: confirm.x - width - Theme.gap
        y: confirm.y
        width: Theme.upright ? Theme.px(120) : Theme.px(96)
        height: row.keyHeight
        enabled: row.mode === "count" ? row.view.can_skip_count : row.side !== ""
        text: qsTr("Cancel")
        size: Theme.small
        onTapped: row.vm.cancel()
    }

    Key {
        id: confirm
        objectName: "confirm"
        x: row.width - width
        y: row.height - height
        width: Theme.upright ? row.width - 2 * (cancel.width + Theme.gap) : Theme.px(212)
        height: row.keyHeight
        once: true
        enabled: row.mode !== "trade" || row.side !== ""
        tone: row.mode === "count" ? "primary" : row.side || "plain"
        size: row.mode === "ended" ? Theme.normal : Theme.px(24)
        text: {
            if (row.mode !== "trade")
                return row.mode === "count" ? qsTr("That's right") : qsTr("Add a late trade");
            return (row.side === "buy" ? qsTr("Book purchase") : row.side ? qsTr("Book sale") : qsTr("Book")) + (row.view.gutter ? "\n" + row.view.gutter : "");
        }
        onTapped: row.mode === "ended" ? row.vm.allow_late() : row.vm.confirm()
    }
}
