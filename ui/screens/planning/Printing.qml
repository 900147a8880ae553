pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        uniformCellWidths: true
        columnSpacing: Theme.padding
        rowSpacing: Theme.padding

        Card {
            Layout.minimumHeight: Theme.upright ? page.height * 0.5 : 0
            Layout.fillWidth: true
            Layout.fillHeight: true

            GapColumn {
                anchors.fill: parent
                anchors.margins: Theme.padding

                WideLabel {
                    text: page.view.rules
                    color: Theme.muted
                    size: Theme.small
                }

                WideLabel {
                    objectName: "staleKit"
                    visible: text !== ""
                    text: page.view.stale
                    color: Theme.danger
                    size: Theme.small
                    bold: true
                }

                Scroller {
                    Layout.fillWidth: true
                    Layout.fillHeight: true

                    Repeater {
                        model: page.view.parts

                        ColumnLayout {
                            id: part

                            required property int index
                            required property var modelData

                            Layout.fillWidth: true
                            spacing: Theme.px(2)

                            WideLabel {
                                objectName: "kitFile" + part.index
                                text: part.modelData[0]
                                bold: true
                            }

                            WideLabel {
                                visible: text !== ""
                                text: part.modelData[1]
                                size: Theme.small
                                bold: true
                            }

                            WideLabel {
                                visible: text !== ""
                                text: part.modelData[2]
                                size: Theme.small
                            }
                        }
                    }
                }

                WideKey {
                    objectName: "furtherPages"
                    text: qsTr("Further pages")
                    selected: page.view.further
                    onTapped: page.vm.turn_list()
                }
            }
        }

        GapColumn {
            WideLabel {
                text: qsTr("The helpers' cards are for")
                bold: true
            }

            GapRow {
                Layout.fillHeight: false
                uniformCellSizes: true

                RowRepeater {
                    rows: page.view.devices

                    WideKey {
                        required property int index
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "devices" + index
                        size: Theme.small
                        Layout.preferredHeight: Theme.px(68)
                        text: row.text
                        detail: row.detail
                        selected: row.selected
                        onTapped: page.vm.choose_devices(index)
                    }
                }
            }

            WideLabel {
                text: qsTr("How long is a stone in the gutter?")
                bold: true
            }

            GapRow {
                uniformCellSizes: true

                RowRepeater {
                    rows: page.view.bricks

                    WideKey {
                        required property int index
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "brick" + index
                        Layout.preferredHeight: Theme.px(68)
                        text: row.text
                        detail: row.detail
                        selected: row.selected
                        onTapped: page.vm.choose_brick(index)
                    }
                }
            }

            WideLabel {
                objectName: "gutterLength"
                text: page.view.gutter
            }

            WideLabel {
                objectName: "savedKit"
                Layout.fillHeight: true
                text: page.view.saved
                color: Theme.good
                size: Theme.small
                elide: Text.ElideRight
                verticalAlignment: Text.AlignBottom
            }

            GapRow {
                Layout.fillHeight: false
                visible: page.view.saved !== ""

                WideKey {
                    objectName: "showFolder"
                    text: qsTr("Show the folder")
                    onTapped: page.vm.show_folder()
                }

                WideKey {
                    objectName: "done"
                    text: qsTr("Next") + " ›"
                    tone: "primary"
                    onTapped: page.vm.go_on()
                }
            }

            WideKey {
                objectName: "saveKit"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Save as PDF files")
                tone: page.view.saved ? "plain" : "primary"
                onTapped: page.vm.save()
            }
        }
    }
}
