pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    // `share` is its part of the line's width.
    component Cell: WideLabel {
        property int share: 2

        Layout.preferredWidth: share
        Layout.horizontalStretchFactor: share
        Layout.leftMargin: Theme.gap
        size: Theme.small
    }

    GapColumn {
        anchors.fill: parent

        WideLabel {
            objectName: "caveat"
            text: page.view.caveat
            bold: true
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            spacing: 0

            RowLayout {
                Cell {
                    share: 4
                }

                Cell {
                    text: qsTr("Assumed")
                    bold: true
                }

                Cell {
                    share: 3
                    text: qsTr("Measured (observations)")
                    bold: true
                }

                Cell {
                    text: qsTr("What counts")
                    bold: true
                }
            }

            RowRepeater {
                rows: page.view.lines

                Rectangle {
                    id: line

                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    Layout.fillWidth: true
                    Layout.preferredHeight: cells.implicitHeight + Theme.gap
                    color: index % 2 ? Theme.paper : Theme.sand

                    RowLayout {
                        id: cells
                        y: Theme.gap / 2
                        width: line.width

                        Cell {
                            share: 4
                            text: line.row.name
                        }

                        Cell {
                            objectName: "assumed_" + line.row.key
                            text: line.row.assumed
                            bold: line.row.source !== "measured"
                        }

                        Cell {
                            objectName: "measured_" + line.row.key
                            share: 3
                            text: line.row.measured
                            bold: line.row.source === "measured"
                        }

                        Cell {
                            objectName: "counts_" + line.row.key
                            text: line.row.counts
                        }
                    }
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            uniformCellSizes: true

            WideKey {
                objectName: "forget"
                Layout.preferredHeight: Theme.px(56)
                enabled: page.view.measured || page.view.measuring
                text: qsTr("Discard measured values")
                onTapped: page.vm.forget()
            }

            WideKey {
                objectName: "measure"
                Layout.preferredHeight: Theme.px(56)
                enabled: page.view.has_game && !page.view.measuring
                tone: "primary"
                text: page.view.measuring ? qsTr("Measuring …") : qsTr("Learn from the open game")
                detail: page.view.has_game ? "" : qsTr("once a game has been played")
                onTapped: page.vm.measure()
            }
        }
    }
}
