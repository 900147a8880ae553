import QtQuick
import QtQuick.Layouts
import Kit

// Takes the place of the quantity keys while the gutter is counted.
GapRow {
    id: keys

    required property var vm
    required property int stock

    component Step: EqualKey {
        required property int by

        objectName: "count" + text
        Layout.fillHeight: true
        text: (by < 0 ? "−" : "+") + Math.abs(by)
        size: Theme.huge
    }

    Step {
        by: -5
        onTapped: keys.vm.nudge(by)
    }

    Step {
        by: -1
        onTapped: keys.vm.nudge(by)
    }

    WideKey {
        objectName: "counted"
        Layout.fillHeight: true
        Layout.preferredWidth: 2 * Theme.touch
        text: keys.stock
        detail: qsTr("type a number")
        size: Theme.px(52)
        tone: "warning"
        onTapped: keys.vm.ask_count()
    }

    Step {
        by: 1
        onTapped: keys.vm.nudge(by)
    }

    Step {
        by: 5
        onTapped: keys.vm.nudge(by)
    }
}
