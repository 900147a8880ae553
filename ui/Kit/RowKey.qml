import QtQuick

// The delegate of a RowRepeater whose rows are keys.
EqualKey {
    required property string json
    readonly property var row: JSON.parse(json)
}
