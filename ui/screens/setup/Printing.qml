pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    RowLayout {
        anchors.fill: parent
        uniformCellSizes: true
        spacing: Theme.padding

        Card {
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

                Repeater {
                    model: page.view.parts

                    RowLayout {
                        id: part

                        required property var modelData

                        Label {
                            Layout.fillWidth: true
                            text: part.modelData[0]
                            bold: true
                            fit: true
                        }

                        Label {
                            text: part.modelData[1]
                            size: Theme.small
                        }
                    }
                }
            }
        }

        ColumnLayout {
            spacing: Theme.gap

            Label {
                Layout.fillWidth: true
                text: qsTr("How long is a stone in the gutter?")
                size: Theme.large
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
                elide: Text.ElideRight
                verticalAlignment: Text.AlignBottom
            }

            Key {
                objectName: "showFolder"
                Layout.fillWidth: true
                visible: page.view.saved !== ""
                text: qsTr("Show the folder")
                onTapped: page.vm.show_folder()
            }

            Key {
                objectName: "saveKit"
                Layout.fillWidth: true
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Save as PDF files")
                tone: "primary"
                onTapped: page.vm.save()
            }
        }
    }
}
