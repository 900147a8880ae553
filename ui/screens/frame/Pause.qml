import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

// The stop over the whole window. While a child is still being served it is only as high as the header.
Rectangle {
    id: root

    required property var vm
    required property var pause
    required property var intercom
    readonly property bool covering: pause?.covering ?? false

    component Line: WideLabel {
        Layout.preferredWidth: 0
        bold: true
        color: Theme.card
        horizontalAlignment: Text.AlignHCenter
    }

    objectName: covering ? "pauseStop" : "pauseSoon"
    color: Theme.danger

    MultiPointTouchArea {
        anchors.fill: parent
    }

    Line {
        anchors.fill: parent
        visible: !root.covering
        text: qsTr("PAUSE! Finish with this child, then stop.")
        size: Theme.px(26)
        fit: true
        wrapMode: Text.WordWrap
    }

    GapColumn {
        anchors.centerIn: parent
        width: root.width - 2 * Theme.padding
        visible: root.covering

        Line {
            text: qsTr("PAUSE")
            size: Theme.px(120)
        }

        Line {
            text: qsTr("Everyone stops: no running, trading or building.")
            size: Theme.px(26)
        }

        Line {
            text: root.pause?.time ?? ""
            size: Theme.large
            bold: false
        }

        Line {
            objectName: "pauseDetail"
            visible: text !== ""
            text: root.pause?.detail ?? ""
            size: Theme.px(26)
        }

        Line {
            objectName: "pauseUnheard"
            visible: text !== ""
            text: root.pause?.unheard ?? ""
            size: Theme.large
        }

        GapRow {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.gap
            Layout.maximumWidth: Theme.px(280) * (ways.keys.length + 1)

            EqualKey {
                objectName: "pauseIntercom"
                Layout.preferredHeight: Theme.px(60)
                visible: root.intercom !== null
                text: root.intercom?.text ?? ""
                detail: root.intercom?.detail ?? ""
                size: ways.size
                onTapped: root.vm.open_intercom()
            }

            KeyGrid {
                id: ways
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch * keys.length
                keys: root.pause?.keys ?? []
                keyHeight: Theme.px(60)
                size: keys.length > 3 ? Theme.small : Theme.normal
                onUsed: name => root.vm.use_pause(name)
            }
        }
    }
}
