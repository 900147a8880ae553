pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    component Line: Label {
        Layout.fillWidth: true
        visible: text !== ""
        size: Theme.small
    }

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        ColumnLayout {
            Layout.preferredWidth: Theme.px(500)
            Layout.preferredHeight: Theme.px(400)
            spacing: Theme.gap

            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Line {
                    objectName: "readySummary"
                    text: page.view.summary
                    size: Theme.normal
                    bold: true
                }

                Repeater {
                    model: Rows {
                        of: page.view.rows
                    }

                    StationRow {
                        onPicked: more => page.vm.pick_row(index, more)
                    }
                }

                Line {
                    text: qsTr("These need no device, but can have one:")
                }

                KeyGrid {
                    columns: 4
                    keys: page.view.others
                    shortens: true
                    size: Theme.small
                    onUsed: name => page.vm.use(name)
                }
            }

            Line {
                objectName: "phoneStatus"
                text: page.view.status?.text ?? ""
                color: page.view.status?.tone === "warning" ? Theme.danger : Theme.ink
                bold: true
            }

            KeyGrid {
                columns: keys.length > 5 ? 3 : 5
                keys: page.view.tools
                size: Theme.tiny
                onUsed: name => page.vm.use(name)
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(400)
            Layout.preferredHeight: Theme.px(400)

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.gap
                spacing: Theme.px(2)

                Line {
                    objectName: "codeCaption"
                    text: page.view.panel.caption
                    size: Theme.px(26)
                    bold: true
                    fit: true
                    elide: Text.ElideRight
                    horizontalAlignment: Text.AlignHCenter
                }

                RowLayout {
                    Layout.fillHeight: false
                    visible: page.view.panel.wifi !== null
                    spacing: Theme.gap

                    Field {
                        id: wifiName
                        objectName: "wifiName"
                        Layout.fillWidth: true
                        maximumLength: 32
                        text: page.view.panel.wifi?.name ?? ""
                        placeholder: qsTr("Name of the Wi-Fi")
                        onEdited: typed => page.vm.set_wifi(typed, wifiPassword.text)
                    }

                    Field {
                        id: wifiPassword
                        objectName: "wifiPassword"
                        Layout.fillWidth: true
                        maximumLength: 64
                        text: page.view.panel.wifi?.password ?? ""
                        placeholder: qsTr("Password")
                        onEdited: typed => page.vm.set_wifi(wifiName.text, typed)
                    }
                }

                QrCode {
                    id: qrCode
                    objectName: "qrCode"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    visible: code !== null
                    code: page.view.panel.code
                }

                Line {
                    objectName: "code"
                    text: page.view.panel.digits
                    size: Theme.px(60)
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "addresses"
                    text: page.view.panel.typed
                    size: Theme.normal
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "codeSteps"
                    Layout.fillHeight: !qrCode.visible
                    text: page.view.panel.steps
                    size: qrCode.visible ? Theme.tiny : Theme.normal
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "pairingNote"
                    text: page.view.panel.trouble
                    color: Theme.danger
                    maximumLineCount: 5
                    elide: Text.ElideRight
                }

                KeyGrid {
                    columns: keys.length > 4 ? 3 : 4
                    keys: page.view.keys
                    size: keys.length > 1 ? Theme.small : Theme.large
                    onUsed: name => page.vm.use(name)
                }
            }
        }
    }
}
