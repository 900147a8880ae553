pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// The first tap of a trade where one helper serves several gutters.
GapGrid {
    id: keys

    required property var vm
    required property var view
    // One for each gutter, or none.
    required property string letters

    enabled: view.mode === "colour"
    columns: Theme.upright ? 2 : 4

    RowRepeater {
        rows: keys.view.gutters

        RowKey {
            required property int index

            objectName: "tab_" + row.colour.key
            Layout.fillHeight: true
            text: row.colour.name
            detail: row.state + (keys.letters ? " · " + qsTr("key %1").arg(keys.letters[index]) : "")
            shade: row.colour.shade
            size: Theme.huge
            detailSize: Theme.normal
            border.color: enabled ? Theme.ink : Theme.faint
            onTapped: keys.vm.choose_colour(row.colour.key)
        }
    }
}
