pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    RowLayout {
        anchors.fill: parent
        spacing: Theme.padding

        Card {
            Layout.preferredWidth: Theme.px(300)
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.padding
                spacing: Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: qsTr("On each tablet: Menu › Connection › Enter the code")
                    size: Theme.small
                }

                Key {
                    objectName: "showCode"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(72)
                    visible: !page.view.code
                    text: qsTr("Show the code")
                    size: Theme.large
                    tone: "primary"
                    onTapped: page.vm.open_pairing()
                }

                Label {
                    objectName: "code"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(72)
                    visible: page.view.code !== ""
                    text: page.view.code
                    size: Theme.px(60)
                    bold: true
                    fit: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    Layout.fillWidth: true
                    visible: page.view.addresses.length > 0
                    text: qsTr("Address of this device")
                    size: Theme.small
                }

                Label {
                    objectName: "addresses"
                    Layout.fillWidth: true
                    text: page.view.addresses.join("\n")
                    size: page.view.addresses.length > 1 ? Theme.normal : Theme.large
                    bold: true
                    fit: true
                }

                Label {
                    objectName: "pairingNote"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 0
                    text: page.view.note
                    size: Theme.small
                    color: Theme.danger
                    fit: true
                    wrapMode: Text.Wrap
                    elide: Text.ElideRight
                }

                Key {
                    objectName: "hideCode"
                    Layout.fillWidth: true
                    visible: page.view.code !== "" || page.view.note !== ""
                    text: qsTr("End pairing")
                    size: Theme.small
                    onTapped: page.vm.close_pairing()
                }

                Key {
                    objectName: "enterAddress"
                    Layout.fillWidth: true
                    text: qsTr("Type a tablet's address")
                    detail: qsTr("if it cannot reach this device")
                    size: Theme.small
                    onTapped: page.vm.ask_address()
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Label {
                objectName: "readySummary"
                Layout.fillWidth: true
                text: page.view.summary
                size: Theme.large
                bold: true
            }

            List {
                Layout.fillWidth: true
                Layout.fillHeight: true
                rows: page.view.rows
                delegate: Card {
                    id: card

                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    width: ListView.view.width
                    height: Math.max(Theme.touch, lines.implicitHeight) + 2 * Theme.gap
                    tone: row.ready ? "good" : "warning"

                    Column {
                        id: lines
                        x: Theme.gap
                        y: Theme.gap
                        width: more.x - 2 * x
                        spacing: Theme.px(3)

                        RowLayout {
                            width: lines.width
                            spacing: Theme.gap

                            Tag {
                                Layout.preferredWidth: Theme.px(100)
                                visible: card.row.gutter !== null
                                swatch: card.row.gutter ?? {
                                    name: "",
                                    shade: Theme.card
                                }
                                size: Theme.small
                            }

                            Label {
                                objectName: "station" + card.index
                                Layout.fillWidth: true
                                text: card.row.title
                                bold: true
                                fit: true
                                elide: Text.ElideRight
                            }
                        }

                        Label {
                            objectName: "checks" + card.index
                            width: lines.width
                            // A check is never broken over two lines.
                            text: card.row.checks.map(check => ((check.ok ? "✓ " : "✗ ") + check.text).replace(/ /g, "\u00a0")).join("   ")
                            size: Theme.tiny
                            bold: !card.row.ready
                        }
                    }

                    Key {
                        id: more
                        objectName: "more" + card.index
                        x: card.width - width - Theme.gap
                        y: Theme.gap
                        visible: card.row.device !== ""
                        text: qsTr("More …")
                        size: Theme.small
                        onTapped: page.vm.offer(card.row.device, card.row.gutter?.key ?? "")
                    }
                }
            }

            Label {
                Layout.fillWidth: true
                text: qsTr("Bases, building site and board need no device.")
                size: Theme.tiny
                color: Theme.muted
            }
        }
    }
}
