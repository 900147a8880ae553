pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Way: Key {
        required property string to

        objectName: "go_" + to
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        size: Theme.small
        tone: page.view.next_page === to ? "primary" : "plain"
        onTapped: to === "phones" ? page.vm.open_phones() : page.vm.go(to)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        GridLayout {
            Layout.preferredHeight: Theme.px(230)
            columns: 2
            uniformCellWidths: true
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: 4

                GutterCard {
                    id: gutterCard

                    required property int index

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    objectName: "call_" + gutter.ladder.colour.key
                    gutter: page.view.gutters[index]

                    TapHandler {
                        onTapped: (point, button) => Taps.counts(gutterCard, point.scenePosition, button === Qt.NoButton, false) && page.vm.ask_level(gutterCard.gutter.ladder.colour.key)
                    }
                }
            }
        }

        RowLayout {
            Layout.preferredHeight: Theme.px(155)
            uniformCellSizes: true
            spacing: Theme.gap

            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Label {
                    id: caption
                    x: Theme.padding
                    y: Theme.px(4)
                    text: qsTr("Rates over the game")
                    size: Theme.tiny
                    bold: true
                }

                Chart {
                    objectName: "chart"
                    anchors.fill: parent
                    anchors.margins: Theme.px(4)
                    anchors.topMargin: caption.y + caption.height
                    series: page.view.lines
                    xMax: page.view.minutes
                    yMin: page.view.rate_range[0]
                    yMax: page.view.rate_range[1]
                    xUnit: qsTr("min")
                }
            }

            List {
                Layout.fillWidth: true
                Layout.fillHeight: true
                rows: page.view.devices
                empty: qsTr("No device yet. Tap Phones, or Devices for tablets. With paper stands, tap a gutter to enter its level.")
                delegate: Card {
                    id: card

                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    width: ListView.view.width
                    height: Theme.px(33)
                    tone: row.warning ? "warning" : "plain"

                    RowLayout {
                        anchors.fill: parent
                        anchors.leftMargin: Theme.padding
                        anchors.rightMargin: Theme.padding
                        spacing: Theme.gap

                        Label {
                            objectName: "device" + card.index
                            Layout.fillWidth: true
                            text: card.row.title
                            size: Theme.small
                            fit: true
                            elide: Text.ElideRight
                        }

                        Label {
                            objectName: "contact" + card.index
                            text: (card.row.good ? "✓ " : "") + card.row.contact
                            size: Theme.small
                            bold: true
                            color: card.row.good ? Theme.good : Theme.ink
                        }
                    }
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 5 : 10
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Way {
                to: "phones"
                text: qsTr("Phones")
            }

            Way {
                to: "devices"
                text: qsTr("Devices")
                detail: page.view.ready
            }

            Way {
                to: "clock"
                text: qsTr("Clock")
            }

            Way {
                to: "stations"
                text: qsTr("Stations")
            }

            Way {
                to: "districts"
                text: qsTr("Districts")
            }

            Way {
                to: "journal"
                text: qsTr("Journal")
            }

            Way {
                to: "findings"
                text: qsTr("Findings") + ": " + page.view.findings
                tone: page.view.findings ? "warning" : "plain"
            }

            Way {
                to: "stick"
                text: qsTr("USB stick")
            }

            Way {
                to: "board"
                text: qsTr("Board")
            }

            Way {
                to: page.view.last_page
                text: to === "ceremony" ? qsTr("Ceremony") : qsTr("Final count")
            }
        }
    }
}
