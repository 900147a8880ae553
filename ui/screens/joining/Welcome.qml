pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    readonly property string picking: view.picking ?? ""

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.padding

        Panorama {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !page.view.helping
        }

        WideLabel {
            objectName: "subtitle"
            visible: page.view.superseded
            text: qsTr("Another device has taken over as the master.")
            bold: true
            color: Theme.danger
        }

        WideLabel {
            text: !page.view.helping ? "Die Baumeister von Tenochtitlan" : page.picking === "stand" ? qsTr("Which exchanges?") : page.picking ? qsTr("Which districts?") : qsTr("Where does this device help?")
            size: Theme.huge
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }

        GapGrid {
            visible: page.view.helping
            columns: Theme.upright ? 2 : 4

            Repeater {
                model: 4

                EqualKey {
                    required property int index
                    readonly property var row: page.view.colours[index]

                    objectName: "colour_" + row.key
                    Layout.fillHeight: true
                    text: row.name
                    detail: page.picking === "base" ? qsTr("Base") : qsTr("Exchange")
                    size: Theme.huge
                    detailSize: Theme.normal
                    shade: row.shade
                    emblem: row.emblem
                    ticked: true
                    selected: page.view.picked.includes(row.key)
                    onTapped: page.vm.choose_colour(row.key)
                }
            }
        }

        KeyGrid {
            columns: !Theme.upright ? 5 : page.view.helping ? 2 : 1
            keys: page.view.keys
            keyHeight: Theme.px(page.view.helping ? 70 : 110)
            size: page.view.helping ? Theme.normal : Theme.huge
            onUsed: name => page.vm.use(name)
        }

        KeyGrid {
            Layout.maximumWidth: Theme.px(440)
            Layout.alignment: Qt.AlignHCenter
            keys: page.view.small_keys
            size: Theme.small
            onUsed: name => page.vm.use(name)
        }
    }
}
