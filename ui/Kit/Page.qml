import QtQuick

// The root of every screen and dialog. `view` is the display record of `vm`, its view model.
FocusScope {
    required property var vm
    readonly property var view: JSON.parse(vm.json)

    focus: true
}
