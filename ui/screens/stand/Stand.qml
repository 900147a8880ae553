pragma ComponentBehavior: Bound
import QtQuick
import Kit

Page {
    id: page

    readonly property string mode: view.mode
    readonly property string side: view.ladder.side
    readonly property int stones: view.stones
    // The keys name their letters only once somebody has used the keyboard.
    property bool typing: false
    readonly property string colourLetters: "ASDF"
    readonly property int keysHeight: Theme.upright ? Theme.px(126) : Math.max(Theme.px(districts.visible ? 56 : 66), height * 0.13)

    roomAtTop: true
    Keys.onPressed: event => {
        const digit = event.key - Qt.Key_0;
        const gutter = event.key <= Qt.Key_Z && view.gutters[colourLetters.indexOf(String.fromCharCode(event.key))];
        event.accepted = true;
        if (event.isAutoRepeat && event.key !== Qt.Key_Left && event.key !== Qt.Key_Right)
            return;
        if ((event.key === Qt.Key_Return || event.key === Qt.Key_Enter) && mode !== "ended")
            vm.confirm();
        else if (event.key === Qt.Key_Escape)
            vm.cancel();
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Right)
            vm.nudge(event.key === Qt.Key_Left ? -1 : 1);
        else if (digit >= 0 && digit <= 9)
            vm.press_digit(digit);
        else if (event.key === Qt.Key_Backspace)
            vm.erase_digit();
        else if (event.key === Qt.Key_K || event.key === Qt.Key_Plus)
            vm.choose_side("buy");
        else if (event.key === Qt.Key_V || event.key === Qt.Key_Minus)
            vm.choose_side("sell");
        else if (event.key === Qt.Key_Z)
            vm.undo();
        else if (gutter)
            vm.choose_colour(gutter.colour.key);
        else
            event.accepted = false;
        typing = typing || event.accepted;
    }

    Ladder {
        id: ladder
        objectName: "ladder"
        y: Theme.upright ? Theme.px(27) : 0
        width: page.width
        height: buy.y - Theme.gap - y
        // However low the ladder is, its corner holds the stock.
        fall: Math.max(Theme.px(36), Math.min(height * 0.3, Theme.px(80)))
        ladder: page.view.ladder
        touchable: page.mode === "trade" || page.mode === "count"
        onTouched: place => page.vm.touch_place(place)
    }

    Label {
        id: stock
        objectName: "stock"
        anchors.right: parent.right
        y: -Theme.px(3)
        width: page.width * (Theme.upright ? 1 : 0.35)
        height: Math.min(Theme.px(30), ladder.y + ladder.fall * 0.65 - y)
        text: page.view.stock_text
        size: Math.max(1, height / 1.2)
        bold: true
        fit: true
        fontSizeMode: Text.HorizontalFit
        elide: Text.ElideLeft
        horizontalAlignment: Text.AlignRight
    }

    Label {
        objectName: "nextStone"
        visible: ladder.y + ladder.fall >= Theme.px(55)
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
        visible: page.view.keys === "lots"
        enabled: page.mode === "trade"
        side: "buy"
        caption: qsTr("Child\nBUYS") + (page.typing ? "\n" + qsTr("key %1").arg("K") : "")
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
        caption: qsTr("Child\nSELLS") + (page.typing ? "\n" + qsTr("key %1").arg("V") : "")
        totals: page.view.sell_totals
        chosen: page.side === side ? page.stones : 0
        onChoose: stones => page.vm.choose(side, stones)
        onMore: page.vm.ask_lot(side)
    }

    Item {
        y: buy.y
        width: page.width
        height: action.y - Theme.gap - y

        Loader {
            anchors.fill: parent
            active: page.view.keys === "count"
            sourceComponent: CountKeys {
                vm: page.vm
                stock: ladder.stock
            }
        }

        Loader {
            anchors.fill: parent
            active: page.view.keys === "tools"
            sourceComponent: ToolKeys {
                vm: page.vm
                view: page.view
            }
        }

        Loader {
            anchors.fill: parent
            active: page.view.keys === "stopped"
            sourceComponent: Stopped {
                vm: page.vm
                view: page.view
            }
        }

        ColourKeys {
            anchors.fill: parent
            visible: page.view.keys === "colours"
            letters: page.typing ? page.colourLetters : ""
            vm: page.vm
            view: page.view
        }
    }

    ActionRow {
        id: action
        y: (districts.visible ? districts.y - Theme.gap : page.height) - height
        width: page.width
        vm: page.vm
        view: page.view
    }

    DistrictKeys {
        id: districts
        y: page.height - height
        width: page.width
        visible: page.view.districts.length > 0
        vm: page.vm
        view: page.view
    }
}
