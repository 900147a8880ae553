pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    component Line: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 0
        bold: true
        fit: true
        elide: Text.ElideRight
    }

    Rectangle {
        id: bar
        width: page.width
        height: Theme.px(92)
        visible: page.view.podium === null
        color: page.view.alarm ? Theme.danger : Theme.night

        RowLayout {
            anchors.fill: parent
            anchors.leftMargin: Theme.padding
            anchors.rightMargin: corner.width + 2 * Theme.gap
            spacing: Theme.padding

            Label {
                objectName: "clock"
                Layout.preferredWidth: Theme.px(260)
                Layout.preferredHeight: bar.height
                text: page.view.clock
                size: Theme.px(76)
                color: Theme.gold
                bold: true
                fit: true
            }

            ColumnLayout {
                spacing: 0

                Line {
                    objectName: "headline"
                    text: page.view.headline
                    size: Theme.px(text.length > 40 ? 22 : 44)
                    wrapMode: Text.Wrap
                    color: Theme.card
                }

                Line {
                    visible: text !== ""
                    text: page.view.detail
                    size: Theme.large
                    color: Theme.card
                }
            }
        }
    }

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        anchors.topMargin: bar.height + Theme.gap
        visible: bar.visible
        spacing: Theme.gap

        RowLayout {
            spacing: Theme.gap

            Repeater {
                model: 4

                Exchange {
                    required property int index

                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    exchange: page.view.exchanges[index]
                    zones: page.view.zones
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Label {
                text: qsTr("One\nfloor\ncosts")
                size: Theme.px(24)
                bold: true
            }

            Repeater {
                model: 3

                Card {
                    id: offer

                    required property int index
                    readonly property var row: page.view.floors[index]

                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(118)
                    color: row.tip ? Theme.gold : Theme.card
                    border.color: row.tip ? Theme.ink : Theme.faint

                    ColumnLayout {
                        anchors.fill: parent
                        anchors.margins: Theme.gap
                        spacing: 0

                        Line {
                            objectName: "kind_" + offer.row.kind
                            text: offer.row.tip ? qsTr("Tip: %1").arg(offer.row.name) : offer.row.name
                            size: Theme.px(28)
                            horizontalAlignment: Text.AlignHCenter
                        }

                        Line {
                            objectName: "cost_" + offer.row.kind
                            text: offer.row.cost
                            size: Theme.px(38)
                            horizontalAlignment: Text.AlignHCenter
                        }

                        Line {
                            objectName: "colours_" + offer.row.kind
                            text: offer.row.colours
                            size: Theme.px(20)
                            bold: false
                            horizontalAlignment: Text.AlignHCenter
                        }
                    }
                }
            }
        }
    }

    Podium {
        anchors.fill: parent
        visible: !bar.visible
        podium: page.view.podium ?? {
            places: [null, null, null, null],
            headline: "",
            complete: false,
            provisional: false
        }
    }

    Row {
        id: corner
        x: page.width - width - Theme.gap
        y: Theme.gap
        spacing: Theme.gap

        Tag {
            objectName: "practiceMark"
            height: Theme.touch
            visible: page.view.practice
            size: Theme.px(28)
            swatch: ({
                    name: qsTr("PRACTICE"),
                    shade: "#FF9BE1"
                })
        }

        Key {
            objectName: "options"
            width: Theme.touch
            text: "…"
            shade: bar.visible ? bar.color : Theme.night
            border.color: activeFocus ? Theme.card : Theme.edge
            Accessible.name: qsTr("Menu")
            onTapped: page.vm.show_options()
        }
    }
}
