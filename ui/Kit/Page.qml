import QtQuick

// The root of every screen and dialog. `view` is the display record of `vm`, its view model.
FocusScope {
    required property var vm
    // Whether a message may lie over the top of the page.
    property bool roomAtTop: false
    readonly property var view: JSON.parse(vm.json)

    focus: true
}
