pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// Equal keys from a list of Pick records. Each is named `prefix` and its key; the tone "off" disables it.
GapGrid {
    id: picks

    required property var of
    property string prefix
    property int size: Theme.normal
    property int keyHeight: Theme.touch

    signal picked(string key)

    Layout.fillWidth: true
    Layout.fillHeight: false
    visible: of.length > 0
    uniformCellWidths: true

    RowRepeater {
        rows: picks.of

        RowKey {
            objectName: picks.prefix + row.key
            Layout.fillHeight: true
            Layout.preferredHeight: picks.keyHeight
            text: row.text
            detail: row.detail
            size: picks.size
            detailSize: Theme.small
            selected: row.selected
            shortens: !!row.detail
            ticked: !!row.shade
            tone: row.tone
            shade: row.shade || Theme.fill(tone)
            enabled: tone !== "off"
            once: tone === "primary"
            onTapped: picks.picked(row.key)
        }
    }
}
