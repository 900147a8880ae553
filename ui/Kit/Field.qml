import QtQuick

// A line of free text. It needs a keyboard, so whatever it asks for must be optional.
Card {
    id: field

    property alias text: input.text
    property alias maximumLength: input.maximumLength
    property string placeholder

    signal edited(string text)

    implicitWidth: Theme.px(200)
    implicitHeight: Theme.touch
    border.color: input.activeFocus ? Theme.ink : Theme.edge

    Label {
        anchors.fill: input
        leftPadding: Theme.padding
        visible: !input.text && !input.activeFocus
        text: field.placeholder
        color: Theme.muted
        fit: true
        elide: Text.ElideRight
    }

    TextInput {
        id: input
        anchors.fill: parent
        leftPadding: Theme.padding
        rightPadding: Theme.padding
        clip: true
        color: Theme.ink
        font.family: Theme.font
        font.pixelSize: Theme.normal
        verticalAlignment: TextInput.AlignVCenter
        activeFocusOnTab: true
        onTextEdited: field.edited(text)
        onAccepted: focus = false
    }

    // What is typed or pasted beyond the limit is dropped, so the field says when it is full.
    Label {
        objectName: "fieldFull"
        anchors.right: parent.right
        anchors.bottom: parent.bottom
        anchors.rightMargin: Theme.px(6)
        anchors.bottomMargin: Theme.px(1)
        visible: input.length >= input.maximumLength
        text: qsTr("at most %1 characters").arg(input.maximumLength)
        size: Theme.px(11)
        bold: true
        color: Theme.danger
    }
}
