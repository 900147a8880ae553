import QtQuick

// One item for each of `rows`; see Rows for the delegate. A List does the same, and scrolls.
Repeater {
    id: repeater

    property var rows: []

    model: Rows {
        of: repeater.rows
    }
}
