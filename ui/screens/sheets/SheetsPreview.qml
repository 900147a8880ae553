pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

GapColumn {
    id: panel

    required property var vm
    required property var preview
    required property bool fromFile

    WideLabel {
        text: panel.preview.name
        size: Theme.large
        bold: true
        fit: true
        elide: Text.ElideMiddle
    }

    Scroller {
        Layout.fillWidth: true
        Layout.fillHeight: true

        Card {
            Layout.fillWidth: true
            implicitHeight: message.implicitHeight + 2 * Theme.padding
            visible: message.text !== ""
            tone: "warning"

            Label {
                id: message
                objectName: "sheetMessage"
                x: Theme.padding
                y: Theme.padding
                width: parent.width - 2 * x
                text: panel.preview.problem || panel.preview.note
                color: panel.preview.problem ? Theme.danger : Theme.ink
                bold: panel.preview.problem !== ""
            }
        }

        RowRepeater {
            rows: panel.preview.parts

            Card {
                id: part

                required property string json
                readonly property var row: JSON.parse(json)

                Layout.fillWidth: true
                implicitHeight: Math.max(line.implicitHeight, Theme.touch) + 2 * Theme.gap

                RowLayout {
                    id: line
                    x: Theme.padding
                    width: part.width - x - Theme.gap
                    anchors.verticalCenter: parent.verticalCenter
                    spacing: Theme.padding

                    Tag {
                        swatch: part.row.swatch
                    }

                    ColumnLayout {
                        spacing: 0

                        WideLabel {
                            objectName: "part_" + part.row.swatch.key
                            visible: text !== ""
                            text: part.row.text
                            bold: true
                        }

                        WideLabel {
                            visible: text !== ""
                            text: part.row.detail
                            size: Theme.small
                        }

                        WideLabel {
                            visible: text !== ""
                            text: part.row.warnings
                            size: Theme.small
                            color: Theme.danger
                        }
                    }

                    Key {
                        objectName: "earlier_" + part.row.swatch.key
                        visible: part.row.has_earlier || part.row.has_later
                        enabled: part.row.has_earlier
                        text: qsTr("Earlier")
                        onTapped: panel.vm.move(part.row.swatch.key, 1)
                    }

                    Key {
                        objectName: "later_" + part.row.swatch.key
                        visible: part.row.has_earlier || part.row.has_later
                        enabled: part.row.has_later
                        text: qsTr("Later")
                        onTapped: panel.vm.move(part.row.swatch.key, -1)
                    }
                }
            }
        }
    }

    WideLabel {
        objectName: "sheetRepeats"
        visible: text !== ""
        text: panel.preview.repeats
        bold: true
        maximumLineCount: 4
        elide: Text.ElideRight
    }

    GapRow {
        visible: panel.preview.repeats !== ""
        uniformCellSizes: true

        WideKey {
            objectName: "replaceSheet"
            Layout.preferredHeight: Theme.px(72)
            text: qsTr("Yes, replace the old sheet")
            detail: qsTr("Only this one counts")
            ticked: true
            selected: panel.preview.choice === "replace"
            onTapped: panel.vm.settle("replace")
        }

        WideKey {
            objectName: "bookBoth"
            Layout.preferredHeight: Theme.px(72)
            text: qsTr("No, book both")
            detail: qsTr("These are other trades")
            ticked: true
            selected: panel.preview.choice === "both"
            onTapped: panel.vm.settle("both")
        }
    }

    GapRow {
        uniformCellSizes: true

        WideKey {
            objectName: "discardSheet"
            text: qsTr("Cancel")
            onTapped: panel.vm.discard()
        }

        WideKey {
            objectName: "readAgain"
            visible: panel.fromFile
            text: qsTr("Read the file again")
            onTapped: panel.vm.read_again()
        }

        WideKey {
            objectName: "bookSheet"
            enabled: panel.preview.can_book
            text: qsTr("Book the sheet")
            tone: "primary"
            onTapped: panel.vm.book()
        }
    }
}
