import QtQuick
import QtQuick.Layouts
import Kit

Card {
    property alias text: label.text

    Layout.fillWidth: true
    implicitHeight: Theme.px(30)
    visible: text !== ""
    tone: "warning"

    Label {
        id: label
        objectName: "warning"
        anchors.fill: parent
        anchors.margins: Theme.px(4)
        size: Theme.small
        fit: true
    }
}
