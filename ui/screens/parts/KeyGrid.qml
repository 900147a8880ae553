pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// Keys of equal width for a list of KeyView records, in one row unless `columns` is set.
GapGrid {
    id: grid

    required property var keys
    property int size: Theme.normal
    property int keyHeight: Theme.touch
    property bool once: true
    property bool shortens: false

    signal used(string name)

    Layout.fillHeight: false
    visible: keys.length > 0

    RowRepeater {
        rows: grid.keys

        RowKey {
            objectName: row.name
            Layout.minimumWidth: Theme.touch
            Layout.preferredHeight: grid.keyHeight
            text: row.text
            detail: row.detail
            tone: row.tone
            selected: row.selected
            size: grid.size
            shortens: grid.shortens
            once: grid.once
            onTapped: grid.used(row.name)
        }
    }
}
