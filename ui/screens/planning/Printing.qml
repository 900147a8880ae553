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

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.padding
                spacing: Theme.gap

                Label {
                    Layout.fillWidth: true
                    text: page.view.rules
                    color: Theme.muted
                    size: Theme.small
                }

                Label {
                    objectName: "staleKit"
                    Layout.fillWidth: true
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

                            Label {
                                Layout.fillWidth: true
                                objectName: "kitFile" + part.index
                                text: part.modelData[0]
                                bold: true
                            }

                            Label {
                                Layout.fillWidth: true
                                visible: text !== ""
                                text: part.modelData[1]
                                size: Theme.small
                                bold: true
                            }

                            Label {
                                Layout.fillWidth: true
                                visible: text !== ""
                                text: part.modelData[2]
                                size: Theme.small
                            }
                        }
                    }
                }

                Key {
                    objectName: "furtherPages"
                    Layout.fillWidth: true
                    text: qsTr("Further pages")
                    selected: page.view.further
                    onTapped: page.vm.turn_list()
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: qsTr("The helpers' cards are for")
                bold: true
            }

            RowLayout {
                Layout.fillHeight: false
                uniformCellSizes: true
                spacing: Theme.gap

                Repeater {
                    model: Rows {
                        of: page.view.devices
                    }

                    Key {
                        required property int index
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "devices" + index
                        size: Theme.small
                        Layout.fillWidth: true
                        Layout.preferredHeight: Theme.px(68)
                        text: row.text
                        detail: row.detail
                        selected: row.selected
                        onTapped: page.vm.choose_devices(index)
                    }
                }
            }

            Label {
                Layout.fillWidth: true
                text: qsTr("How long is a stone in the gutter?")
                bold: true
            }

            RowLayout {
                uniformCellSizes: true
                spacing: Theme.gap

                Repeater {
                    model: Rows {
                        of: page.view.bricks
                    }

                    Key {
                        required property int index
                        required property string json
                        readonly property var row: JSON.parse(json)

                        objectName: "brick" + index
                        Layout.fillWidth: true
                        Layout.preferredHeight: Theme.px(68)
                        text: row.text
                        detail: row.detail
                        selected: row.selected
                        onTapped: page.vm.choose_brick(index)
                    }
                }
            }

            Label {
                objectName: "gutterLength"
                Layout.fillWidth: true
                text: page.view.gutter
            }

            Label {
                objectName: "savedKit"
                Layout.fillWidth: true
                Layout.fillHeight: true
                text: page.view.saved
                color: Theme.good
                size: Theme.small
                elide: Text.ElideRight
                verticalAlignment: Text.AlignBottom
            }

            RowLayout {
                Layout.fillHeight: false
                visible: page.view.saved !== ""
                spacing: Theme.gap

                Key {
                    objectName: "showFolder"
                    Layout.fillWidth: true
                    text: qsTr("Show the folder")
                    onTapped: page.vm.show_folder()
                }

                Key {
                    objectName: "done"
                    Layout.fillWidth: true
                    text: qsTr("Next") + " ›"
                    tone: "primary"
                    onTapped: page.vm.go_on()
                }
            }

            Key {
                objectName: "saveKit"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Save as PDF files")
                tone: page.view.saved ? "plain" : "primary"
                onTapped: page.vm.save()
            }
        }
    }
}
