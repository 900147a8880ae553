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

            WideLabel {
                objectName: "stopHeadline"
                text: page.view.headline
                size: Theme.px(30)
                bold: true
            }

            WideLabel {
                text: page.view.detail
                size: Theme.large
            }

            WideKey {
                objectName: "stopWayOn"
                Layout.preferredHeight: Theme.px(72)
                text: page.view.way_on
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.decide("on")
            }

            WideKey {
                objectName: "stopStay"
                text: page.view.stay
                onTapped: page.vm.decide("stay")
            }
        }
    }
}
