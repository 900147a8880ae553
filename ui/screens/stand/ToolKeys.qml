import QtQuick
import QtQuick.Layouts
import Kit

// What a stand needs now and then. It takes the place of the quantity keys.
GapGrid {
    id: tools

    required property var vm
    required property var view

    component Tool: EqualKey {
        Layout.fillHeight: true
        size: Theme.large
    }

    columns: Theme.upright ? 2 : 5

    Tool {
        objectName: "change"
        enabled: tools.view.can_change
        text: qsTr("Change")
        onTapped: tools.vm.ask_paid()
    }

    Tool {
        objectName: "budget"
        enabled: tools.view.can_budget
        text: qsTr("For … gold")
        onTapped: tools.vm.ask_budget()
    }

    Tool {
        objectName: "trades"
        text: qsTr("Trades")
        onTapped: tools.vm.show_trades()
    }

    Tool {
        objectName: "recount"
        enabled: tools.view.mode !== "count" && tools.view.mode !== "stopped"
        text: qsTr("Recount")
        onTapped: tools.vm.recount()
    }

    Tool {
        objectName: "till"
        Layout.columnSpan: Theme.upright ? 2 : 1
        tone: tools.view.cash_low ? "danger" : "plain"
        text: qsTr("Till %1").arg(tools.view.cash)
        onTapped: tools.vm.show_till()
    }
}
