pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// Counts of one district that differ, side by side.
ColumnLayout {
    id: root

    required property var vm
    required property string question
    required property var rivals

    spacing: Theme.gap

    Label {
        objectName: "question"
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        text: root.question
        size: Theme.px(26)
        bold: true
        fit: true
    }

    RowLayout {
        spacing: Theme.gap

        Repeater {
            model: Rows {
                of: root.rivals
            }

            Card {
                id: card

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredWidth: Theme.touch
                tone: "warning"

                ColumnLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.padding
                    spacing: Theme.gap

                    Label {
                        objectName: "source" + card.index
                        Layout.fillWidth: true
                        Layout.preferredWidth: 0
                        text: card.row.source
                        fit: true
                        elide: Text.ElideRight
                    }

                    Label {
                        objectName: "rival" + card.index
                        Layout.fillWidth: true
                        Layout.preferredWidth: 0
                        text: card.row.total
                        size: Theme.px(28)
                        bold: true
                        fit: true
                    }

                    Label {
                        objectName: "surplus" + card.index
                        Layout.fillWidth: true
                        Layout.fillHeight: true
                        Layout.preferredWidth: 0
                        Layout.preferredHeight: 0
                        text: card.row.surplus
                        fit: true
                        wrapMode: Text.Wrap
                        elide: Text.ElideRight
                        verticalAlignment: Text.AlignTop
                    }

                    GridLayout {
                        Layout.fillHeight: false
                        columns: card.width < Theme.px(320) ? 1 : 2
                        columnSpacing: Theme.gap
                        rowSpacing: Theme.gap

                        Key {
                            objectName: "amend" + card.index
                            Layout.fillWidth: true
                            Layout.preferredWidth: Theme.touch
                            text: qsTr("Correct …")
                            size: Theme.small
                            onTapped: root.vm.amend_rival(card.row.id)
                        }

                        Key {
                            objectName: "keep" + card.index
                            Layout.fillWidth: true
                            Layout.preferredWidth: Theme.touch
                            text: qsTr("This one is right")
                            tone: "primary"
                            once: true
                            onTapped: root.vm.keep_rival(card.row.id)
                        }
                    }
                }
            }
        }
    }
}
