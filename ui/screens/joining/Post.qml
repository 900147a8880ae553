pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        anchors.margins: Theme.gap
        spacing: Theme.padding

        WideLabel {
            objectName: "shortName"
            text: page.view.name
            size: Theme.px(60)
            bold: true
            fit: true
            horizontalAlignment: Text.AlignHCenter
        }

        WideLabel {
            objectName: "advice"
            Layout.fillHeight: page.view.exchanges.length === 0
            text: page.view.advice
            size: Theme.px(20)
            horizontalAlignment: Text.AlignHCenter
        }

        GapGrid {
            visible: page.view.exchanges.length > 0
            columns: Theme.upright ? 1 : 4

            RowRepeater {
                rows: page.view.exchanges

                RowKey {
                    id: exchange

                    objectName: row.name
                    Layout.fillHeight: true
                    border.color: Theme.ink
                    Accessible.name: row.text
                    onTapped: page.vm.use(row.name)

                    GapColumn {
                        anchors.fill: parent
                        anchors.margins: Theme.padding

                        RowLayout {
                            Repeater {
                                model: exchange.row.gutters

                                Tag {
                                    required property var modelData

                                    Layout.fillWidth: true
                                    Layout.fillHeight: true
                                    Layout.preferredWidth: Theme.touch
                                    swatch: modelData
                                    size: Theme.large
                                }
                            }
                        }

                        WideLabel {
                            text: exchange.row.text
                            size: Theme.large
                            bold: true
                            fit: true
                            elide: Text.ElideRight
                            horizontalAlignment: Text.AlignHCenter
                        }
                    }
                }
            }
        }

        KeyGrid {
            columns: Theme.upright ? 2 : 5
            keys: page.view.others
            shortens: true
            onUsed: name => page.vm.use(name)
        }

        KeyGrid {
            keys: page.view.keys
            keyHeight: Theme.px(56)
            onUsed: name => page.vm.use(name)
        }
    }
}
