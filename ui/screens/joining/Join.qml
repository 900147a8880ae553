import QtQuick
import QtQuick.Layouts
import Kit
import "../frame"
import "../parts"

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.padding
        spacing: Theme.padding

        Keypad {
            Layout.fillWidth: true
            Layout.fillHeight: true
            view: page.view.keypad
            vm: page.vm
            acceptText: page.view.can_retry ? qsTr("Connect") : ""
        }

        KeyGrid {
            columns: Theme.upright ? 1 : 3
            keys: page.view.keys
            keyHeight: Theme.px(56)
            onUsed: name => page.vm.use(name)
        }
    }
}
