import QtQuick
import QtQuick.Layouts
import Kit

// Takes the place of the quantity keys while the gutter is counted.
RowLayout {
    id: keys

    required property var vm
    required property int stock

    component Step: Key {
        required property int by

        objectName: "count" + text
        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: Theme.touch
        text: (by < 0 ? "−" : "+") + Math.abs(by)
        size: Theme.huge
    }

    spacing: Theme.gap

    Step {
        by: -5
        onTapped: keys.vm.nudge(by)
    }

    Step {
        by: -1
        onTapped: keys.vm.nudge(by)
    }

    Key {
        objectName: "counted"
        Layout.fillWidth: true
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
