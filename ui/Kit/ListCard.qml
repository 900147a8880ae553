import QtQuick

// The delegate of a List whose rows are cards.
Card {
    required property int index
    required property string json
    readonly property var row: JSON.parse(json)

    width: ListView.view.width
}
