pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property bool playing: view.turn !== null

    GapColumn {
        anchors.fill: parent

        GapRow {
            Layout.fillHeight: false

            RowRepeater {
                rows: page.view.players

                EqualKey {
                    id: seat

                    required property int index
                    required property string json
                    readonly property var player: JSON.parse(json)

                    objectName: "turn" + index
                    Layout.preferredHeight: Theme.px(80)
                    enabled: page.playing
                    selected: index === page.view.turn
                    Accessible.name: player.name
                    onTapped: page.vm.give_turn(index)

                    Card {
                        anchors.fill: parent
                        visible: !page.playing
                        color: seat.player.leads ? Theme.gold : Theme.sand
                    }

                    Score {
                        place: seat.index
                        player: seat.player
                        note: page.view.hands[seat.index]
                        color: seat.selected ? Theme.card : Theme.ink
                    }
                }
            }
        }

        Warning {
            text: page.view.warning
        }

        RowLayout {
            spacing: Theme.padding

            GapColumn {
                Layout.fillWidth: false
                Layout.preferredWidth: Theme.px(560)

                WideLabel {
                    objectName: "heading"
                    text: page.view.heading
                    size: page.playing ? Theme.normal : Theme.large
                    bold: !page.playing
                    fit: page.playing
                }

                GapColumn {
                    visible: page.playing

                    Numbers {
                        vm: page.vm
                        key: "connections"
                        least: 1
                        value: page.view.card.connections
                        text: qsTr("New connections")
                    }

                    Numbers {
                        vm: page.vm
                        key: "workers"
                        least: 0
                        value: page.view.card.workers
                        text: qsTr("Workers on the card")
                    }

                    GapRow {
                        EqualKey {
                            objectName: "highest"
                            Layout.fillHeight: true
                            text: qsTr("Now the highest card")
                            detail: qsTr("counts double")
                            ticked: true
                            selected: page.view.card.highest
                            tone: selected ? "warning" : "plain"
                            onTapped: page.vm.switch_highest()
                        }

                        EqualKey {
                            objectName: "place"
                            Layout.fillHeight: true
                            once: true
                            text: qsTr("Score the card")
                            detail: page.view.card_sum
                            size: Theme.px(20)
                            detailSize: Theme.small
                            tone: "sell"
                            onTapped: page.vm.place_card()
                        }
                    }

                    GapRow {
                        Layout.fillHeight: false

                        EqualKey {
                            objectName: "fell"
                            once: true
                            text: qsTr("A worker fell")
                            onTapped: page.vm.drop_worker()
                        }

                        EqualKey {
                            objectName: "end"
                            text: qsTr("Last card or collapse …")
                            onTapped: page.vm.ask_to_end()
                        }
                    }
                }

                WideLabel {
                    Layout.topMargin: Theme.padding
                    visible: page.view.highest_worker.length > 0
                    text: qsTr("Whose visible worker stands highest? On a tie, count the workers on that level, then on the next one down.")
                }

                GapRow {
                    Layout.fillHeight: false
                    visible: page.view.highest_worker.length > 0

                    RowRepeater {
                        rows: page.view.highest_worker

                        EqualKey {
                            required property int index
                            required property string json

                            objectName: "highestWorker" + index
                            Layout.preferredHeight: Theme.px(62)
                            once: true
                            text: page.view.players[index].name
                            selected: JSON.parse(json)
                            onTapped: page.vm.switch_highest_worker(index)
                        }
                    }
                }

                Item {
                    Layout.fillHeight: true
                    visible: !page.playing
                }
            }

            List {
                rows: page.view.steps
                empty: qsTr("No card yet")
                delegate: Label {
                    required property int index
                    required property string json

                    objectName: "step" + index
                    width: ListView.view.width
                    text: JSON.parse(json)
                    size: Theme.small
                    bold: index === 0
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            Layout.topMargin: Theme.gap

            EqualKey {
                objectName: "crib"
                text: qsTr("Crib")
                onTapped: page.vm.show_crib()
            }

            EqualKey {
                objectName: "sheet"
                text: qsTr("Score in detail")
                onTapped: page.vm.show_sheet()
            }

            EqualKey {
                objectName: "undo"
                enabled: page.view.steps.length > 0
                once: true
                text: qsTr("Undo")
                onTapped: page.vm.undo()
            }
        }
    }
}
