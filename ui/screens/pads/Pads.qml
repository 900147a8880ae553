pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapColumn {
        id: fresh
        width: page.width * (Theme.upright ? 1 : 0.58)
        height: page.height * (Theme.upright ? 0.55 : 1)

        GapGrid {
            columns: 2
            uniformCellWidths: true

            RowRepeater {
                rows: page.view.games

                RowKey {
                    objectName: "game_" + row[0]
                    Layout.fillHeight: true
                    text: row[1]
                    size: Theme.px(20)
                    selected: row[0] === page.view.game
                    onTapped: page.vm.choose_game(row[0])
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            Layout.topMargin: Theme.gap

            WideLabel {
                text: qsTr("How many play?")
                bold: true
            }

            RowRepeater {
                rows: page.view.sizes

                Key {
                    required property string json

                    objectName: "players" + json
                    Layout.preferredWidth: Theme.px(60)
                    text: json
                    size: Theme.large
                    selected: Number(json) === page.view.names.length
                    onTapped: page.vm.choose_size(Number(json))
                }
            }
        }

        WideLabel {
            text: qsTr("Names, if you like")
            size: Theme.small
            color: Theme.muted
        }

        Grid {
            Layout.preferredHeight: 2 * Theme.touch + Theme.gap
            columns: 3
            spacing: Theme.gap

            RowRepeater {
                rows: page.view.names

                Field {
                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: "name" + index
                    width: Math.floor((fresh.width - 2 * Theme.gap) / 3)
                    maximumLength: 16
                    text: row[0]
                    placeholder: row[1]
                    onEdited: typed => page.vm.name_player(index, typed)
                }
            }
        }

        WideKey {
            objectName: "begin"
            Layout.preferredHeight: Theme.px(58)
            text: qsTr("Begin a new pad")
            size: Theme.large
            tone: "sell"
            onTapped: page.vm.begin()
        }
    }

    GapColumn {
        x: Theme.upright ? 0 : fresh.width + Theme.px(18)
        y: Theme.upright ? fresh.height + Theme.px(18) : 0
        width: page.width - x
        height: page.height - y

        Label {
            text: qsTr("Open again")
            bold: true
        }

        List {
            rows: page.view.earlier
            empty: qsTr("No pads yet")
            delegate: Key {
                id: earlier

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                objectName: "pad" + index
                width: ListView.view.width
                height: words.height + 2 * Theme.gap
                Accessible.name: row.game
                onTapped: page.vm.reopen(row.id)

                Key {
                    id: label
                    objectName: "label" + earlier.index
                    x: earlier.width - width - Theme.gap
                    y: Theme.gap
                    text: qsTr("More …")
                    size: Theme.small
                    onTapped: page.vm.label(earlier.row.id)
                }

                Column {
                    id: words
                    x: Theme.padding
                    y: Theme.gap
                    width: label.x - 2 * x

                    Label {
                        width: words.width
                        text: earlier.row.game
                        bold: true
                    }

                    Label {
                        objectName: "scores" + earlier.index
                        width: words.width
                        text: earlier.row.scores
                        size: Theme.small
                    }

                    Label {
                        text: earlier.row.when
                        size: Theme.tiny
                        color: Theme.muted
                    }
                }
            }
        }

        WideKey {
            objectName: "putAwayPads"
            visible: page.view.put_away > 0
            selected: page.view.shows_put_away
            text: qsTr("Put away: %1").arg(page.view.put_away)
            size: Theme.small
            onTapped: page.vm.show_put_away(!selected)
        }
    }
}
