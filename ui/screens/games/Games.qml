pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        List {
            rows: page.view.rows
            empty: qsTr("There is no game on this device yet.")
            delegate: ListRow {
                id: card

                tone: row.current ? "good" : "plain"
                title: row.title
                titleName: "game"
                detail: row.detail
                detailName: "gameDetail"

                Key {
                    objectName: "join" + card.index
                    visible: card.row.joinable
                    text: qsTr("Join")
                    size: Theme.small
                    onTapped: page.vm.join_game(card.row.id)
                }

                Key {
                    objectName: "open" + card.index
                    visible: !card.row.current
                    text: qsTr("Look at it")
                    size: Theme.small
                    onTapped: page.vm.look_at(card.row.id)
                }

                Label {
                    visible: card.row.current
                    rightPadding: Theme.padding
                    text: "✓ " + qsTr("in play")
                    bold: true
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            visible: page.view.is_master

            Key {
                objectName: "fromPhones"
                text: qsTr("Get the game from the phones")
                onTapped: page.vm.from_phones()
            }

            WideKey {
                objectName: "newGame"
                text: qsTr("New game")
                tone: "primary"
                onTapped: page.vm.go("new_game")
            }
        }
    }
}
