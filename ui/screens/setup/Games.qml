pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        List {
            Layout.fillWidth: true
            Layout.fillHeight: true
            rows: page.view.rows
            empty: qsTr("There is no game on this device yet.")
            delegate: Card {
                id: card

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                width: ListView.view.width
                height: Theme.touch + 2 * Theme.gap
                tone: row.current ? "good" : "plain"

                RowLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    anchors.leftMargin: Theme.padding
                    spacing: Theme.gap

                    ColumnLayout {
                        spacing: 0

                        Label {
                            objectName: "game" + card.index
                            Layout.fillWidth: true
                            text: card.row.title
                            bold: true
                            fit: true
                            elide: Text.ElideRight
                        }

                        Label {
                            objectName: "gameDetail" + card.index
                            Layout.fillWidth: true
                            text: card.row.detail
                            size: Theme.tiny
                            fit: true
                            elide: Text.ElideRight
                        }
                    }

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
                        text: qsTr("Open game")
                        size: Theme.small
                        onTapped: page.vm.reopen(card.row.id)
                    }

                    Label {
                        visible: card.row.current
                        rightPadding: Theme.padding
                        text: "✓ " + qsTr("open now")
                        bold: true
                    }
                }
            }
        }

        Key {
            objectName: "newGame"
            Layout.fillWidth: true
            visible: page.view.is_master
            text: qsTr("New game")
            tone: "primary"
            onTapped: page.vm.go("new_game")
        }
    }
}
