pragma ComponentBehavior: Bound
import QtQuick
import Kit

Page {
    id: page

    readonly property string mode: view.mode
    readonly property string side: view.ladder.side
    readonly property int stones: view.stones
    readonly property int keysHeight: Theme.upright ? Theme.px(118) : Math.max(Theme.px(56), height * 0.125)

    Keys.onPressed: event => {
        const digit = event.key - Qt.Key_0;
        event.accepted = true;
        if (event.isAutoRepeat && event.key !== Qt.Key_Left && event.key !== Qt.Key_Right)
            return;
        if (event.key === Qt.Key_Return || event.key === Qt.Key_Enter)
            vm.confirm();
        else if (event.key === Qt.Key_Escape)
            vm.cancel();
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            vm.nudge(event.key === Qt.Key_Left ? -1 : 1);
        else if (digit >= 0 && digit <= 9 && mode === "trade")
            vm.choose(side || "buy", digit || 10);
        else
            event.accepted = false;
    }

    Ladder {
        id: ladder
        objectName: "ladder"
        y: Theme.upright ? Theme.px(24) : 0
        width: page.width
        height: buy.y - Theme.gap - y
        ladder: page.view.ladder
        touchable: page.mode !== "ended"
        onTouched: place => page.vm.touch_place(place)
    }

    Label {
        id: stock
        objectName: "stock"
        anchors.right: parent.right
        y: -Theme.px(3)
        text: page.view.stock_text
        size: Theme.px(25)
        bold: true
    }

    Label {
        anchors.right: parent.right
        anchors.top: stock.bottom
        anchors.topMargin: -Theme.px(2)
        text: page.view.next_text
        size: Theme.tiny
    }

    LotKeys {
        id: buy
        y: sell.y - height - Theme.gap
        width: page.width
        height: page.keysHeight
        visible: page.mode !== "count"
        enabled: page.mode === "trade"
        side: "buy"
        caption: qsTr("Child\nBUYS")
        totals: page.view.buy_totals
        chosen: page.side === side ? page.stones : 0
        onChoose: stones => page.vm.choose(side, stones)
        onMore: page.vm.ask_lot(side)
    }

    LotKeys {
        id: sell
        y: action.y - height - Theme.gap
        width: page.width
        height: page.keysHeight
        visible: buy.visible
        enabled: buy.enabled
        side: "sell"
        caption: qsTr("Child\nSELLS")
        totals: page.view.sell_totals
        chosen: page.side === side ? page.stones : 0
        onChoose: stones => page.vm.choose(side, stones)
        onMore: page.vm.ask_lot(side)
    }

    Loader {
        y: buy.y
        width: page.width
        height: action.y - Theme.gap - y
        active: page.mode === "count"
        sourceComponent: CountKeys {
            vm: page.vm
            stock: ladder.stock
        }
    }

    ActionRow {
        id: action
        y: footer.y - height - Theme.gap
        width: page.width
        height: Theme.upright ? Theme.px(140) : Math.max(Theme.px(68), page.height * 0.15)
        vm: page.vm
        view: page.view
    }

    Footer {
        id: footer
        y: page.height - height
        width: page.width
        vm: page.vm
        view: page.view
    }
}
