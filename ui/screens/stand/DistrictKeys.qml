pragma ComponentBehavior: Bound
import QtQuick
import Kit

// Which district a child is from, if the leader wants to know.
GapRow {
    id: keys

    required property var vm
    required property var view

    enabled: view.mode === "trade" || view.mode === "colour"
    Accessible.name: qsTr("Which district is the child from?")

    RowRepeater {
        rows: keys.view.districts

        RowKey {
            id: district

            objectName: "district_" + row.key
            // Unlike a gutter's key, it is not filled with its colour.
            text: qsTr("for %1").arg(row.name)
            size: Theme.small
            shortens: true
            selected: row.key === keys.view.district
            onTapped: keys.vm.name_district(row.key)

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
