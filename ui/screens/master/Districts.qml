pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    property bool result: false

    component Line: WideLabel {
        Layout.preferredWidth: 0
    }

    GapColumn {
        anchors.fill: parent

        GapRow {
            Layout.fillHeight: false
            uniformCellSizes: true

            WideKey {
                objectName: "tab_districts"
                text: qsTr("Districts")
                selected: !page.result
                onTapped: page.result = false
            }

            WideKey {
                objectName: "tab_result"
                text: qsTr("Result, for you only")
                selected: page.result
                onTapped: page.result = true
            }
        }

        GapGrid {
            visible: !page.result
            columns: Theme.upright ? 1 : 2
            uniformCellWidths: true
            uniformCellHeights: true

            Repeater {
                model: 4

                Card {
                    id: card

                    required property int index
                    readonly property var row: page.view.districts[index]

                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    ColumnLayout {
                        anchors.fill: parent
                        anchors.margins: Theme.padding
                        spacing: 0

                        RowLayout {
                            Tag {
                                Layout.preferredWidth: Theme.px(170)
                                swatch: card.row.team
                                size: Theme.large
                            }

                            Line {
                                objectName: "points_" + card.row.team.key
                                text: card.row.points
                                size: Theme.huge
                                bold: true
                                fit: true
                                horizontalAlignment: Text.AlignRight
                            }
                        }

                        Line {
                            text: card.row.source
                            size: Theme.tiny
                            color: Theme.muted
                            horizontalAlignment: Text.AlignRight
                        }

                        Line {
                            objectName: "base_" + card.row.team.key
                            Layout.fillHeight: true
                            text: card.row.base
                        }

                        Line {
                            objectName: "buildings_" + card.row.team.key
                            Layout.fillHeight: true
                            text: card.row.buildings
                            bold: true
                        }
                    }
                }
            }
        }

        WideLabel {
            objectName: "resultState"
            visible: page.result
            text: page.view.final ? qsTr("The result stands. No board shows this table.") : qsTr("Provisional until the ceremony begins. No board shows this table.")
            bold: true
            color: page.view.final ? Theme.good : Theme.danger
        }

        Repeater {
            model: 4

            Card {
                id: place

                required property int index
                readonly property var row: page.view.places[index]

                Layout.fillWidth: true
                Layout.fillHeight: true
                visible: page.result

                GridLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.padding
                    columns: Theme.upright ? 3 : 5
                    columnSpacing: Theme.padding

                    Label {
                        objectName: "rank" + place.index
                        Layout.preferredWidth: Theme.px(40)
                        text: place.row.rank
                        size: Theme.huge
                        bold: true
                    }

                    Tag {
                        objectName: "place" + place.index + "_" + place.row.team.key
                        Layout.preferredWidth: Theme.px(170)
                        swatch: place.row.team
                        size: Theme.large
                    }

                    Line {
                        objectName: "score" + place.index
                        text: place.row.points
                        size: Theme.huge
                        bold: true
                        fit: true
                        horizontalAlignment: Text.AlignRight
                    }

                    Line {
                        objectName: "pallets" + place.index
                        Layout.columnSpan: Theme.upright ? 2 : 1
                        text: place.row.pallets
                        size: Theme.large
                        horizontalAlignment: Text.AlignRight
                    }

                    Line {
                        text: place.row.source
                        size: Theme.small
                        color: Theme.muted
                        horizontalAlignment: Text.AlignRight
                    }
                }
            }
        }
    }
}
