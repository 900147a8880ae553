pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Choice: EqualKey {
        size: Theme.small
    }

    component Choices: GapGrid {
        Layout.fillHeight: false
        columns: 3
        uniformCellWidths: true
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        GapColumn {
            Layout.preferredWidth: Theme.px(500)
            Layout.preferredHeight: Theme.px(450)

            Label {
                text: qsTr("To whom?")
                bold: true
            }

            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Choices {
                    RowRepeater {
                        rows: page.view.recipients

                        Choice {
                            required property int index
                            required property string json
                            readonly property var row: JSON.parse(json)

                            objectName: "recipient" + index
                            text: row.title
                            detail: row.detail
                            selected: row.id === page.view.recipient
                            onTapped: page.vm.choose_recipient(row.id)
                        }
                    }
                }
            }

            Label {
                text: qsTr("What?")
                bold: true
            }

            Choices {
                RowRepeater {
                    rows: page.view.phrases

                    Choice {
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "phrase_" + row[0]
                        text: row[1]
                        selected: row[0] === page.view.phrase
                        onTapped: page.vm.choose_phrase(row[0])
                    }
                }
            }

            GapRow {
                Layout.fillHeight: false

                Field {
                    objectName: "messageText"
                    Layout.fillWidth: true
                    text: page.view.text
                    maximumLength: page.view.longest
                    placeholder: qsTr("Or type a message")
                    onEdited: text => page.vm.set_text(text)
                }

                Key {
                    objectName: "send"
                    Layout.preferredWidth: Theme.px(130)
                    enabled: page.view.ready
                    text: qsTr("Send")
                    tone: "primary"
                    onTapped: page.vm.send()
                }
            }
        }

        List {
            Layout.preferredWidth: Theme.px(390)
            Layout.preferredHeight: Theme.px(330)
            rows: page.view.rows
            empty: qsTr("Calls and sent messages appear here.")
            delegate: ListCard {
                id: card

                height: lines.implicitHeight + 2 * Theme.gap
                tone: row.tone

                GridLayout {
                    id: lines
                    x: Theme.gap
                    y: Theme.gap
                    width: card.width - 2 * x
                    columns: 2
                    rowSpacing: 0

                    WideLabel {
                        objectName: "note" + card.index
                        Layout.preferredWidth: 0
                        Layout.columnSpan: card.row.key ? 1 : 2
                        text: card.row.text
                        size: Theme.small
                        bold: true
                    }

                    Key {
                        objectName: "settle" + card.index
                        visible: text !== ""
                        text: card.row.key
                        size: Theme.tiny
                        once: true
                        onTapped: page.vm.settle(card.row.id)
                    }

                    WideLabel {
                        objectName: "progress" + card.index
                        Layout.preferredWidth: 0
                        Layout.columnSpan: 2
                        visible: text !== ""
                        text: card.row.detail
                        size: Theme.tiny
                    }
                }
            }
        }
    }
}
