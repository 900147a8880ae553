pragma ComponentBehavior: Bound
import QtQuick
import Kit

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        List {
            rows: page.view.rows
            empty: qsTr("Nothing odd. Everything adds up.")
            delegate: ListCard {
                id: card

                height: lines.implicitHeight + 2 * Theme.padding

                Column {
                    id: lines
                    x: Theme.padding
                    y: Theme.padding
                    width: card.width - 2 * x
                    spacing: Theme.gap

                    Label {
                        objectName: "finding_" + card.row.code
                        width: lines.width
                        text: card.row.text
                        bold: true
                    }

                    Label {
                        objectName: "remedy_" + card.row.code
                        width: lines.width
                        text: card.row.remedy
                        size: Theme.small
                    }

                    Flow {
                        width: lines.width
                        spacing: Theme.gap

                        RowRepeater {
                            rows: card.row.keys

                            Key {
                                required property string json
                                readonly property var row: JSON.parse(json)

                                objectName: `${card.row.code}_${row.name}`
                                width: Math.min(implicitWidth, lines.width)
                                text: row.text
                                tone: row.tone
                                size: Theme.small
                                once: true
                                onTapped: page.vm.mend(card.row.key, row.name)
                            }
                        }
                    }
                }
            }
        }

        WideLabel {
            objectName: "more"
            visible: text !== ""
            text: page.view.more
            size: Theme.small
        }
    }
}
