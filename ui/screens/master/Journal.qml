pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    // Another page or filter gets a new list, which begins at its top.
    readonly property string query: JSON.stringify([view.page, view.filters.map(filter => filter.value)])

    onQueryChanged: {
        entries.active = false;
        entries.active = true;
    }

    component Entry: ListCard {
        id: card

        height: Theme.touch + Theme.gap

        RowLayout {
            anchors.fill: parent
            anchors.margins: Theme.gap / 2
            anchors.leftMargin: Theme.padding
            spacing: Theme.padding

            Label {
                Layout.preferredWidth: Theme.px(80)
                text: card.row.when
                size: Theme.small
                fit: true
                elide: Text.ElideRight
            }

            Tag {
                Layout.preferredWidth: Theme.px(84)
                opacity: card.row.colour ? 1 : 0
                swatch: card.row.colour ?? {
                    name: "",
                    shade: Theme.card
                }
                size: Theme.small
            }

            ColumnLayout {
                spacing: 0

                WideLabel {
                    objectName: "entry" + card.index
                    text: card.row.text
                    bold: true
                    fit: true
                    elide: Text.ElideRight
                    font.strikeout: card.row.struck
                }

                WideLabel {
                    objectName: "entryDetail" + card.index
                    text: card.row.detail
                    size: Theme.tiny
                    wrapMode: Text.NoWrap
                    elide: Text.ElideRight
                }
            }

            Key {
                objectName: "void" + card.index
                visible: card.row.voidable
                text: qsTr("Void")
                size: Theme.small
                onTapped: page.vm.void_trade(card.row.colour.key, card.row.id)
            }
        }
    }

    GapColumn {
        anchors.fill: parent

        GapRow {
            Layout.fillHeight: false

            RowRepeater {
                rows: page.view.filters

                RowKey {
                    objectName: "filter_" + row.facet
                    text: row.name
                    detail: row.value.length > 16 ? "…" + row.value.slice(-15) : row.value
                    size: Theme.small
                    tone: page.view.picking === row.facet ? "primary" : row.active ? "warning" : "plain"
                    onTapped: page.vm.pick(row.facet)
                }
            }
        }

        Scroller {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !!page.view.picking

            GapGrid {
                columns: 2
                uniformCellWidths: true

                RowRepeater {
                    rows: page.view.options

                    RowKey {
                        objectName: "only_" + row[0]
                        Layout.preferredHeight: Theme.px(56)
                        text: row[1]
                        shade: Theme.sand
                        onTapped: page.vm.choose(row[0])
                    }
                }
            }
        }

        Loader {
            id: entries
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !page.view.picking
            sourceComponent: List {
                rows: page.view.rows
                empty: qsTr("No entry fits these filters.")
                delegate: Entry {}
            }
        }

        GapRow {
            Layout.fillHeight: false
            visible: !page.view.picking && (page.view.older || page.view.page > 0)
            uniformCellSizes: true

            WideKey {
                objectName: "newer"
                enabled: page.view.page > 0
                text: qsTr("Show newer ones")
                size: Theme.small
                onTapped: page.vm.show_newer()
            }

            WideKey {
                objectName: "older"
                enabled: page.view.older
                text: qsTr("Show older ones")
                size: Theme.small
                onTapped: page.vm.show_older()
            }
        }
    }
}
