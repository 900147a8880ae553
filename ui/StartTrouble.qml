import QtQuick
import QtQuick.Layouts
import Kit

Window {
    id: window

    required property var vm
    readonly property var view: JSON.parse(vm.json)

    width: Theme.px(640)
    height: Theme.px(400)
    color: Theme.paper
    title: "Tenochtitlan Desk"
    onClosing: vm.give_up()

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.px(20)
        spacing: Theme.padding

        Label {
            text: qsTr("The program cannot start")
            size: Theme.huge
            bold: true
        }

        WideLabel {
            objectName: "cause"
            Layout.fillHeight: true
            text: window.view.text
        }

        WideKey {
            objectName: "cure"
            visible: window.view.curable
            text: qsTr("Set the file aside and start afresh")
            tone: "primary"
            onTapped: window.vm.cure()
        }

        WideKey {
            objectName: "giveUp"
            text: qsTr("Close")
            onTapped: window.vm.give_up()
        }
    }
}
