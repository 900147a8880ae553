pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        List {
            rows: page.view.rows
            empty: qsTr("No trades yet")
            delegate: ListCard {
                id: card

                height: Theme.touch + 2 * Theme.gap

                RowLayout {
                    anchors.fill: parent
                    anchors.margins: Theme.gap
                    spacing: Theme.padding

                    Label {
                        Layout.preferredWidth: Theme.px(80)
                        text: card.row.when
                        size: Theme.small
                        fit: true
                    }

                    ColumnLayout {
                        spacing: 0

                        WideLabel {
                            objectName: "trade" + card.index
                            text: card.row.text
                            bold: true
                            fit: true
                            font.strikeout: card.row.void
                        }

                        WideLabel {
                            text: card.row.detail
                            size: Theme.tiny
                            wrapMode: Text.NoWrap
                            elide: Text.ElideRight
                        }
                    }

                    Key {
                        objectName: "void" + card.index
                        Layout.preferredWidth: Theme.px(110)
                        enabled: !card.row.void
                        text: card.row.void ? qsTr("voided") : qsTr("Void")
                        size: Theme.small
                        onTapped: page.vm.void_trade(card.row.id)
                    }
                }
            }
        }

        WideKey {
            visible: page.view.older
            text: qsTr("Show older ones")
            onTapped: page.vm.show_older()
        }
    }
}
