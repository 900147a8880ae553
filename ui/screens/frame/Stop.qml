import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    Card {
        objectName: "stop"
        anchors.fill: parent
        tone: "warning"

        ColumnLayout {
            anchors.centerIn: parent
            width: Math.min(parent.width - 2 * Theme.padding, Theme.px(640))
            spacing: Theme.padding

            Label {
                objectName: "stopHeadline"
                Layout.fillWidth: true
                text: page.view.headline
                size: Theme.px(30)
                bold: true
            }

            Label {
                Layout.fillWidth: true
                text: page.view.detail
                size: Theme.large
            }

            Key {
                objectName: "stopWayOn"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(72)
                text: page.view.way_on
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.decide("on")
            }

            Key {
                objectName: "stopStay"
                Layout.fillWidth: true
                text: page.view.stay
                onTapped: page.vm.decide("stay")
            }
        }
    }
}
