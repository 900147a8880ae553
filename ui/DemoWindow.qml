pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Window {
    id: frame

    required property var vm
    readonly property var view: JSON.parse(vm.json)
    property alias device: container.window

    width: 1280
    height: 800
    minimumWidth: Theme.px(760)
    minimumHeight: Theme.px(480)
    color: Theme.sand
    title: "Tenochtitlan Desk – Demo"

    WindowContainer {
        id: container
        width: frame.width
        height: bar.y - Theme.gap
        focus: true
    }

    GapRow {
        id: bar
        x: Theme.gap
        y: frame.height - height - Theme.gap
        width: frame.width - 2 * x

        Key {
            objectName: "demo_master"
            text: qsTr("Master")
            selected: frame.view.shown === "master"
            onTapped: frame.vm.show_device("master")
        }

        Key {
            objectName: "demo_board"
            text: qsTr("Board")
            selected: frame.view.shown === "board"
            onTapped: frame.vm.show_device("board")
        }

        Repeater {
            model: 4

            Key {
                required property int index
                readonly property var row: frame.view.stands[index]

                objectName: "demo_" + row.key
                Layout.preferredWidth: Theme.px(76)
                text: row.name
                shade: row.shade
                ticked: true
                selected: frame.view.shown === row.key
                onTapped: frame.vm.show_device(row.key)
            }
        }

        WideLabel {
            objectName: "demoStatus"
            Layout.preferredHeight: Theme.touch
            text: frame.view.status
            size: Theme.small
            fit: true
            wrapMode: Text.WordWrap
            horizontalAlignment: Text.AlignHCenter
        }

        Key {
            objectName: "demoSpeed"
            enabled: frame.view.playing
            text: frame.view.speed
            size: Theme.small
            onTapped: frame.vm.change_speed()
        }

        Key {
            objectName: "demoHurry"
            enabled: frame.view.playing
            text: qsTr("To the end")
            size: Theme.small
            onTapped: frame.vm.hurry()
        }
    }
}
