pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// One tap for the usual numbers of a card, and the keypad for the rest.
GapRow {
    id: numbers

    required property var vm
    required property string key
    required property int least
    required property int value
    property alias text: label.text
    readonly property int shown: 6

    WideLabel {
        id: label
        Layout.preferredWidth: 0
        bold: true
    }

    Repeater {
        model: numbers.shown

        Key {
            required property int index
            readonly property int number: numbers.least + index

            objectName: numbers.key + number
            Layout.preferredWidth: Theme.px(54)
            Layout.fillHeight: true
            text: number
            size: Theme.large
            selected: numbers.value === number
            onTapped: numbers.vm.choose(numbers.key, number)
        }
    }

    Key {
        objectName: numbers.key + "More"
        Layout.preferredWidth: Theme.px(54)
        Layout.fillHeight: true
        selected: numbers.value < numbers.least || numbers.value >= numbers.least + numbers.shown
        text: selected ? numbers.value : "…"
        size: Theme.large
        onTapped: numbers.vm.ask_more(numbers.key)
    }
}
