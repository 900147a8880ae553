import QtQuick
import QtQuick.Layouts
import Kit
import "../frame"

// The row of answers of a QuestionsPage, and the keypad of the question that is open.
GapColumn {
    id: questions

    required property var view
    required property var vm

    Layout.fillHeight: view.typing

    Picks {
        of: questions.view.answers
        prefix: "wish_"
        columns: Theme.upright ? Math.ceil(of.length / 2) : of.length
        size: Theme.large
        keyHeight: Theme.px(56)
        onPicked: key => questions.vm.ask(key)
    }

    GridLayout {
        Layout.margins: Theme.padding
        visible: questions.view.typing
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.px(16)
        rowSpacing: Theme.padding

        Keypad {
            view: questions.view.keypad
            vm: questions.vm
            acceptText: qsTr("Next")
            onVisibleChanged: visible && forceActiveFocus()
        }

        Picks {
            Layout.fillWidth: Theme.upright
            Layout.fillHeight: !Theme.upright
            Layout.preferredWidth: Theme.px(150)
            of: questions.view.lap_keys
            columns: Theme.upright ? 2 : 1
            keyHeight: Theme.px(56)
            onPicked: key => questions.vm.measure_lap(key)
        }
    }
}
