pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        uniformCellWidths: true
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        ColumnLayout {
            Layout.fillHeight: !Theme.upright
            spacing: Theme.gap

            GridLayout {
                Layout.fillHeight: false
                columns: 4
                uniformCellWidths: true
                columnSpacing: Theme.gap
                rowSpacing: Theme.gap

                Repeater {
                    model: Rows {
                        of: page.view.keys
                    }

                    Key {
                        id: key

                        required property int index
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "code_" + row.name
                        Layout.fillWidth: true
                        Layout.preferredWidth: Theme.touch
                        Layout.preferredHeight: Theme.px(56)
                        text: row.text
                        detail: row.detail
                        size: Theme.small
                        detailSize: Theme.small
                        selected: row.selected
                        onTapped: page.vm.show_code(index)

                        Rectangle {
                            x: Theme.line
                            y: Theme.px(6)
                            width: Theme.px(10)
                            height: key.height - 2 * y
                            visible: key.row.shade !== ""
                            color: key.row.shade || Theme.card
                            border.color: Theme.edge
                        }
                    }
                }
            }

            Card {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.px(84)
                tone: page.view.status.tone

                Label {
                    objectName: "phoneStatus"
                    anchors.fill: parent
                    anchors.margins: Theme.padding
                    text: page.view.status.text
                    bold: true
                    fit: true
                    wrapMode: Text.Wrap
                }
            }

            RowLayout {
                Layout.fillHeight: false
                uniformCellSizes: true
                spacing: Theme.gap

                Key {
                    objectName: "phoneHelp"
                    Layout.fillWidth: true
                    text: qsTr("Help")
                    onTapped: page.vm.explain()
                }

                Key {
                    objectName: "checkNetwork"
                    Layout.fillWidth: true
                    text: qsTr("Network check")
                    onTapped: page.vm.check_network()
                }

                Key {
                    objectName: "phoneAddress"
                    Layout.fillWidth: true
                    visible: page.view.is_open
                    text: qsTr("Address")
                    detail: page.view.address
                    onTapped: page.vm.offer_addresses()
                }

                Key {
                    objectName: "openPort"
                    Layout.fillWidth: true
                    visible: !page.view.is_open
                    text: qsTr("Let phones in")
                    tone: "primary"
                    onTapped: page.vm.open_port()
                }
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.gap
                spacing: Theme.px(2)

                RowLayout {
                    Layout.fillHeight: false
                    spacing: Theme.gap

                    Label {
                        objectName: "codeCaption"
                        Layout.fillWidth: true
                        Layout.preferredWidth: 0
                        text: page.view.caption
                        size: Theme.huge
                        bold: true
                        fit: true
                        elide: Text.ElideRight
                        horizontalAlignment: Text.AlignHCenter
                    }

                    Key {
                        objectName: "addGutter"
                        visible: page.view.can_add_gutter
                        text: qsTr("+ gutter")
                        size: Theme.small
                        onTapped: page.vm.add_gutter()
                    }
                }

                RowLayout {
                    Layout.fillHeight: false
                    visible: page.view.wifi !== null
                    spacing: Theme.gap

                    Field {
                        id: wifiName
                        objectName: "wifiName"
                        Layout.fillWidth: true
                        maximumLength: 32
                        text: page.view.wifi?.name ?? ""
                        placeholder: qsTr("Name of the Wi-Fi")
                        onEdited: typed => page.vm.set_wifi(typed, wifiPassword.text)
                    }

                    Field {
                        id: wifiPassword
                        objectName: "wifiPassword"
                        Layout.fillWidth: true
                        maximumLength: 64
                        text: page.view.wifi?.password ?? ""
                        placeholder: qsTr("Password")
                        onEdited: typed => page.vm.set_wifi(wifiName.text, typed)
                    }
                }

                QrCode {
                    objectName: "qrCode"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    code: page.view.code
                }

                Label {
                    objectName: "boardAddress"
                    Layout.fillWidth: true
                    visible: text !== ""
                    text: page.view.typed
                    size: Theme.large
                    bold: true
                    fit: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    objectName: "codeSteps"
                    Layout.fillWidth: true
                    text: page.view.steps
                    size: Theme.small
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }
}
