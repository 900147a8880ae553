pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    component Line: WideLabel {
        visible: text !== ""
        size: Theme.small
    }

    GapGrid {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2

        GapColumn {
            Layout.fillHeight: !Theme.upright
            Layout.preferredWidth: Theme.px(560)

            Card {
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.touch
                tone: page.view.news.tone

                Label {
                    objectName: "news"
                    x: Theme.padding
                    width: summary.x - x - Theme.gap
                    height: parent.height
                    text: page.view.news.text
                    size: Theme.px(19)
                    bold: true
                    fit: true
                    wrapMode: Text.Wrap
                }

                Label {
                    id: summary
                    objectName: "readySummary"
                    x: parent.width - width - Theme.gap
                    width: Theme.px(96)
                    height: parent.height
                    text: page.view.summary
                    size: Theme.tiny
                    horizontalAlignment: Text.AlignHCenter
                }
            }

            YardMap {
                Layout.fillWidth: true
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.px(290)
                map: page.view.map
                onPicked: key => page.vm.use(key)
            }

            KeyGrid {
                columns: Theme.upright ? 3 : 6
                keys: page.view.tools
                size: keys.length > 4 ? Theme.tiny : Theme.normal
                onUsed: name => page.vm.use(name)
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(333)

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.gap
                spacing: Theme.px(3)

                Line {
                    objectName: "codeCaption"
                    text: page.view.panel.caption
                    size: Theme.large
                    bold: true
                    fit: true
                    elide: Text.ElideRight
                    horizontalAlignment: Text.AlignHCenter
                }

                GapRow {
                    Layout.fillHeight: false
                    visible: page.view.panel.wifi !== null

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
                    objectName: "codeSteps"
                    text: page.view.panel.steps
                    size: qrCode.visible ? Theme.tiny : Theme.small
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "code"
                    text: page.view.panel.digits
                    size: Theme.px(52)
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "addresses"
                    text: page.view.panel.typed
                    size: qrCode.visible ? Theme.small : Theme.tiny
                    bold: qrCode.visible
                    horizontalAlignment: Text.AlignHCenter
                }

                Line {
                    objectName: "pairingNote"
                    text: page.view.panel.trouble
                    size: Theme.tiny
                    color: Theme.danger
                    maximumLineCount: 4
                    elide: Text.ElideRight
                }

                Scroller {
                    Layout.fillWidth: true
                    Layout.fillHeight: !qrCode.visible
                    Layout.preferredHeight: page.view.devices.length > 1 ? 2 * Theme.touch + Theme.gap : Theme.touch
                    visible: !qrCode.visible || page.view.devices.length > 0

                    RowRepeater {
                        rows: page.view.devices

                        WideKey {
                            id: device

                            required property string json
                            readonly property var row: JSON.parse(json)

                            objectName: row.name
                            Layout.preferredHeight: Math.max(Theme.touch, lines.implicitHeight + Theme.gap)
                            tone: row.tone
                            shade: row.selected ? Theme.chosen : Theme.fill(tone)
                            Accessible.name: row.text
                            onTapped: page.vm.use(row.name)

                            Column {
                                id: lines
                                x: Theme.gap
                                width: parent.width - 2 * x
                                anchors.verticalCenter: parent.verticalCenter

                                Label {
                                    objectName: device.row.name + "_name"
                                    width: lines.width
                                    text: device.row.text
                                    bold: true
                                    elide: Text.ElideRight
                                    maximumLineCount: 1
                                }

                                Label {
                                    objectName: device.row.name + "_checks"
                                    width: lines.width
                                    text: device.row.detail
                                    size: Theme.tiny
                                }
                            }
                        }
                    }
                }

                KeyGrid {
                    columns: qrCode.visible && keys.length < 5 ? 4 : keys.length > 4 ? 3 : 2
                    keys: page.view.keys
                    size: columns > 2 ? Theme.tiny : Theme.small
                    onUsed: name => page.vm.use(name)
                }

                WideKey {
                    objectName: "done"
                    visible: page.view.all_served && page.view.keys.length < 4 && !qrCode.visible
                    text: qsTr("Next")
                    tone: "primary"
                    size: Theme.px(19)
                    onTapped: page.vm.use("done")
                }
            }
        }
    }
}
