pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

// One column for each setting, so that like stands beside like.
Scroller {
    id: charts

    required property var results

    component Heading: Label {
        Layout.fillWidth: true
        bold: true
        size: Theme.small
    }

    function barsOf(column: int, chart: int): var {
        const drawn = results[column]?.charts;
        return [drawn?.waits, drawn?.scores, drawn?.mix, drawn?.wins][chart] ?? [];
    }

    function tallest(chart: int): int {
        return Math.max(1, ...[...barsOf(0, chart), ...barsOf(1, chart)].map(bar => bar[1]));
    }

    RowLayout {
        uniformCellSizes: true
        spacing: Theme.padding

        Repeater {
            model: charts.results.length

            ColumnLayout {
                id: column

                required property int index
                readonly property var drawn: charts.results[index]?.charts ?? null
                readonly property string letter: "AB"[index]

                Layout.alignment: Qt.AlignTop
                spacing: Theme.px(2)

                Heading {
                    text: qsTr("%1: Rate, in 9 gutters of 10 between the outer lines").arg(column.letter)
                }

                Chart {
                    objectName: "rates" + column.letter
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(160)
                    xMax: column.drawn?.minutes ?? 1
                    yMax: column.drawn?.top_rate ?? 1
                    steps: column.drawn?.rates ?? []
                    names: [qsTr("low"), qsTr("usual"), qsTr("high")]
                    shades: [Theme.sand, Theme.gold, Theme.sand]
                }

                Repeater {
                    model: [["waits", qsTr("%1: Wait in the queue, from … seconds")], ["scores", qsTr("%1: Points of a district, from …")], ["mix", qsTr("%1: What is built")], ["wins", qsTr("%1: Who wins")]]

                    ColumnLayout {
                        id: chart

                        required property int index
                        required property var modelData

                        Heading {
                            text: chart.modelData[1].arg(column.letter)
                        }

                        Bars {
                            objectName: chart.modelData[0] + column.letter
                            Layout.fillWidth: true
                            Layout.preferredHeight: Theme.px(120)
                            bars: charts.barsOf(column.index, chart.index)
                            tallest: charts.tallest(chart.index)
                        }
                    }
                }
            }
        }
    }
}
