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

    component Entry: Card {
        id: card

        required property int index
        required property string json
        readonly property var row: JSON.parse(json)

        width: ListView.view.width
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

                Label {
                    objectName: "entry" + card.index
                    Layout.fillWidth: true
                    text: card.row.text
                    bold: true
                    fit: true
                    elide: Text.ElideRight
                    font.strikeout: card.row.struck
                }

                Label {
                    objectName: "entryDetail" + card.index
                    Layout.fillWidth: true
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

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Repeater {
                model: Rows {
                    of: page.view.filters
                }

                Key {
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: "filter_" + row.facet
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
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

            GridLayout {
                columns: 2
                uniformCellWidths: true
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        of: page.view.options
                    }

                    Key {
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "only_" + row[0]
                        Layout.fillWidth: true
                        Layout.preferredWidth: Theme.touch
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

        RowLayout {
            Layout.fillHeight: false
            visible: !page.view.picking && (page.view.older || page.view.page > 0)
            uniformCellSizes: true
            spacing: Theme.gap

            Key {
                objectName: "newer"
                Layout.fillWidth: true
                enabled: page.view.page > 0
                text: qsTr("Show newer ones")
                size: Theme.small
                onTapped: page.vm.show_newer()
            }

            Key {
                objectName: "older"
                Layout.fillWidth: true
                enabled: page.view.older
                text: qsTr("Show older ones")
                size: Theme.small
                onTapped: page.vm.show_older()
            }
        }
    }
}
