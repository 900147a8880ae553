import QtQuick
import QtQuick.Layouts
import Kit

// The stop over the whole window. While a child is still being served it is only as high as the header.
Rectangle {
    id: root

    required property var vm
    required property var pause
    required property var intercom
    readonly property bool covering: pause?.covering ?? false

    component Line: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        bold: true
        color: Theme.card
        horizontalAlignment: Text.AlignHCenter
    }

    component Way: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(60)
        Layout.maximumWidth: Theme.px(280)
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

    ColumnLayout {
        anchors.centerIn: parent
        width: root.width - 2 * Theme.padding
        visible: root.covering
        spacing: Theme.gap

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

        RowLayout {
            Layout.alignment: Qt.AlignHCenter
            Layout.topMargin: Theme.padding
            spacing: Theme.padding

            Way {
                objectName: "pauseIntercom"
                visible: root.intercom !== null
                text: root.intercom?.text ?? ""
                detail: root.intercom?.detail ?? ""
                onTapped: root.vm.open_intercom()
            }

            Way {
                objectName: "pauseLeave"
                visible: text !== ""
                text: root.pause?.leave ?? ""
                onTapped: root.vm.leave_pause()
            }

            Way {
                objectName: "pauseResume"
                visible: root.pause?.may_resume ?? false
                text: qsTr("Play on")
                shade: Theme.gold
                onTapped: root.vm.end_pause()
            }
        }
    }
}
