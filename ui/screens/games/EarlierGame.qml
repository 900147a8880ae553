pragma ComponentBehavior: Bound
import QtQuick
import Kit
import "../parts"

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        List {
            rows: page.view.places
            empty: qsTr("This game has no result.")
            delegate: ListRow {
                id: card

                title: row[0]
                titleName: "place"

                Label {
                    objectName: "points" + card.index
                    rightPadding: Theme.padding
                    text: card.row[1]
                    bold: true
                }
            }
        }

        WideLabel {
            objectName: "hint"
            text: page.view.hint
            size: Theme.small
            horizontalAlignment: Text.AlignHCenter
        }

        KeyGrid {
            keys: page.view.keys
            onUsed: name => page.vm.use(name)
        }
    }
}
