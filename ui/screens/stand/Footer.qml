pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

GridLayout {
    id: footer

    required property var vm
    required property var view
    readonly property string mode: view.mode
    readonly property string district: view.district ?? ""

    component Tool: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.px(104)
        Layout.minimumWidth: Theme.touch
        size: Theme.small
    }

    columns: Theme.upright ? 1 : 2
    columnSpacing: Theme.padding
    rowSpacing: Theme.gap

    RowLayout {
        Layout.preferredWidth: Theme.px(560)
        spacing: Theme.px(4)

        Tool {
            objectName: "undo"
            enabled: footer.view.can_undo
            text: qsTr("Undo")
            onTapped: footer.vm.undo()
        }

        Tool {
            objectName: "trades"
            text: qsTr("Trades")
            onTapped: footer.vm.show_trades()
        }

        Tool {
            objectName: "recount"
            enabled: footer.mode !== "count"
            tone: footer.view.count_wanted ? "warning" : "plain"
            text: qsTr("Recount")
            onTapped: footer.vm.recount()
        }

        Tool {
            objectName: "till"
            tone: footer.view.cash_low ? "danger" : "plain"
            text: qsTr("Till %1").arg(footer.view.cash)
            onTapped: footer.vm.show_till()
        }

        Tool {
            objectName: "budget"
            enabled: footer.mode === "trade" && footer.view.ladder.stock > 0
            text: qsTr("How many for … gold?")
            size: Theme.tiny
            onTapped: footer.vm.ask_budget()
        }
    }

    RowLayout {
        Layout.preferredWidth: Theme.px(320)
        spacing: Theme.px(4)

        Label {
            text: qsTr("District\n(optional)")
            size: Theme.px(12)
            color: Theme.muted
            horizontalAlignment: Text.AlignRight
        }

        Repeater {
            model: 4

            Tool {
                id: district

                required property int index
                readonly property var row: footer.view.districts[index]

                objectName: "district_" + row.key
                enabled: footer.mode === "trade"
                // Unlike a gutter's tab, it is not filled with its colour and gets no tick.
                text: qsTr("for %1").arg(row.name)
                size: Theme.tiny
                shortens: true
                selected: row.key === footer.district
                onTapped: footer.vm.name_district(row.key)

                Rectangle {
                    x: Theme.px(14)
                    y: parent.height - height - Theme.px(5)
                    width: parent.width - 2 * x
                    height: Theme.px(6)
                    color: district.row.shade
                    border.color: Theme.edge
                }
            }
        }
    }
}
