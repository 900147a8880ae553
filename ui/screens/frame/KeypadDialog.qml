import QtQuick
import Kit

Dialog {
    id: dialog

    wantedWidth: Theme.px(720)
    wantedHeight: Theme.px(Theme.upright ? 620 : 330)

    Keypad {
        anchors.fill: parent
        view: dialog.view
        vm: dialog.vm
        cancellable: true
        onCancelled: dialog.vm.cancel()
    }
}
