pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Scroller {
    id: table

    required property var results
    readonly property var names: results.find(result => result)?.figures.map(figure => figure[0]) ?? []

    spacing: Theme.px(2)

    RowLayout {
        uniformCellSizes: true
        spacing: Theme.gap

        Repeater {
            model: table.results.length

            Card {
                id: verdict

                required property int index
                readonly property var result: table.results[index] ?? null
                readonly property var warnings: result?.warnings ?? []

                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: lines.implicitHeight + Theme.padding
                tone: !result ? "plain" : warnings.length ? "warning" : "good"

                Column {
                    id: lines
                    x: Theme.padding
                    y: Theme.gap
                    width: verdict.width - 2 * x

                    Label {
                        objectName: "played" + "AB"[verdict.index]
                        width: lines.width
                        text: `${"AB"[verdict.index]}: ${verdict.result?.games ?? qsTr("not simulated yet")}`
                        bold: true
                    }

                    Label {
                        objectName: "warnings" + "AB"[verdict.index]
                        width: lines.width
                        visible: verdict.result !== null
                        text: verdict.warnings.map(warning => "• " + warning).join("\n") || qsTr("Nothing here spoils the game.")
                        size: Theme.small
                    }
                }
            }
        }
    }

    Repeater {
        model: table.names.length

        Rectangle {
            id: line

            required property int index

            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(24)
            color: index % 2 ? Theme.sand : Theme.paper

            Label {
                x: Theme.padding
                width: line.width * 0.42
                height: line.height
                text: table.names[line.index] ?? ""
                fit: true
            }

            Repeater {
                model: table.results.length

                Label {
                    required property int index
                    readonly property string value: table.results[index]?.figures[line.index][1] ?? "–"

                    objectName: `figure${line.index}${"AB"[index]}`
                    x: line.width * (0.46 + 0.27 * index)
                    width: line.width * 0.26
                    height: line.height
                    text: table.results.length > 1 ? `${"AB"[index]}:  ${value}` : value
                    bold: true
                    fit: true
                }
            }
        }
    }
}
