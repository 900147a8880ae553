pragma ComponentBehavior: Bound
import QtQuick
import Kit

Page {
    id: page

    readonly property int nameWidth: Theme.px(290)
    // The columns leave room for the list's scroll keys.
    readonly property int cellWidth: (width - nameWidth - Theme.touch - Theme.gap) / view.players.length - Theme.gap

    GapColumn {
        anchors.fill: parent

        Row {
            spacing: Theme.gap

            Key {
                objectName: "undo"
                anchors.verticalCenter: parent.verticalCenter
                width: Theme.px(142)
                enabled: page.view.can_undo
                once: true
                text: qsTr("Undo")
                onTapped: page.vm.undo()
            }

            Key {
                objectName: "crib"
                anchors.verticalCenter: parent.verticalCenter
                width: page.nameWidth - Theme.px(142) - Theme.gap
                text: qsTr("Crib")
                onTapped: page.vm.show_crib()
            }

            Repeater {
                model: page.view.players

                Card {
                    id: head

                    required property int index
                    required property var modelData

                    width: page.cellWidth
                    height: Theme.px(80)
                    color: modelData.leads ? Theme.gold : Theme.sand

                    Score {
                        place: head.index
                        player: head.modelData
                    }
                }
            }
        }

        Warning {
            text: page.view.warning
        }

        List {
            rows: page.view.rows
            delegate: Row {
                id: line

                required property string json
                readonly property var row: JSON.parse(json)

                spacing: Theme.gap

                Column {
                    anchors.verticalCenter: parent.verticalCenter

                    Label {
                        width: page.nameWidth
                        text: line.row.name
                        bold: true
                        fit: true
                    }

                    Label {
                        width: page.nameWidth
                        text: line.row.rule
                        size: Theme.px(14)
                        color: Theme.muted
                        fit: true
                    }
                }

                RowRepeater {
                    rows: line.row.cells

                    Key {
                        required property int index
                        required property string json
                        readonly property var cell: JSON.parse(json)

                        objectName: line.row.key + "_" + index
                        width: page.cellWidth
                        enabled: line.row.typed
                        once: true
                        text: cell.count
                        detail: cell.points
                        size: Theme.px(20)
                        textColor: Theme.ink
                        onTapped: page.vm.enter(index, line.row.key)
                    }
                }
            }
        }
    }
}
