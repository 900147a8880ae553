pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property int floors: view.cells.length / 6
    readonly property bool contested: view.rivals.length > 0

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Repeater {
                model: 4

                Key {
                    required property int index
                    readonly property var row: page.view.districts[index][0]

                    objectName: "district_" + row.key
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.px(selected ? 150 : 100)
                    text: selected ? `▶ ${row.name} ◀` : row.name
                    detail: page.view.districts[index][1]
                    shade: row.shade
                    emblem: Theme.upright ? null : row.emblem
                    // A tick would read as "counted", so the open district is marked by arrows.
                    ticked: false
                    tone: "primary"
                    border.width: selected || activeFocus ? 2 * Theme.line : Theme.line
                    selected: row.key === page.view.district
                    onTapped: page.vm.show_district(row.key)
                }
            }
        }

        RivalCounts {
            visible: page.contested
            vm: page.vm
            question: page.view.question
            rivals: page.view.rivals
        }

        Item {
            id: grid

            readonly property int side: Theme.px(42)
            readonly property int head: Theme.px(Theme.upright ? 40 : 22)
            readonly property int column: (width - side + Theme.gap) / 6
            readonly property int pitch: (height - head + Theme.gap) / Math.max(page.floors, 1)

            visible: !page.contested
            Layout.fillWidth: true
            Layout.fillHeight: true

            Label {
                text: qsTr("Floors")
                size: Theme.px(12)
                height: grid.head
            }

            Repeater {
                model: 6

                Label {
                    required property int index

                    x: grid.side + index * grid.column
                    width: grid.column - Theme.gap
                    height: grid.head
                    text: page.view.columns[index]
                    color: index % 2 ? Theme.danger : Theme.ink
                    bold: true
                    fit: true
                    wrapMode: Text.WordWrap
                    horizontalAlignment: Text.AlignHCenter
                }
            }

            Repeater {
                model: page.floors

                Label {
                    required property int index

                    y: grid.head + index * grid.pitch
                    width: grid.side - Theme.gap
                    height: grid.pitch - Theme.gap
                    text: index + 1
                    size: Theme.large
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }
            }

            Repeater {
                model: Rows {
                    of: page.view.cells
                }

                CountCell {
                    required property int index
                    required property string json

                    x: grid.side + index % 6 * grid.column
                    y: grid.head + Math.floor(index / 6) * grid.pitch
                    width: grid.column - Theme.gap
                    height: grid.pitch - Theme.gap
                    vm: page.vm
                    cell: JSON.parse(json)
                }
            }
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 3 : 4
            columnSpacing: Theme.gap

            ColumnLayout {
                Layout.columnSpan: Theme.upright ? 3 : 1
                spacing: 0

                Label {
                    objectName: "total"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    text: page.view.total
                    size: Theme.large
                    bold: true
                    fit: true
                }

                Label {
                    objectName: "note"
                    Layout.fillWidth: true
                    Layout.preferredWidth: 0
                    Layout.preferredHeight: Theme.px(Theme.upright ? 44 : 30)
                    text: page.view.note
                    size: Theme.small
                    color: page.view.odd ? Theme.danger : Theme.ink
                    bold: page.view.odd
                    fit: true
                    wrapMode: Text.Wrap
                    elide: Text.ElideRight
                }
            }

            Key {
                objectName: "importSheet"
                visible: page.view.can_import && !page.view.can_amend && !page.contested
                text: qsTr("Import a sheet")
                size: Theme.small
                onTapped: page.vm.go("sheets")
            }

            Key {
                objectName: "amend"
                visible: page.view.can_amend
                text: qsTr("Correct …")
                size: Theme.small
                tone: page.view.odd ? "warning" : "plain"
                onTapped: page.vm.amend()
            }

            Key {
                objectName: "startAgain"
                text: qsTr("Count again")
                size: Theme.small
                onTapped: page.vm.start_again()
            }

            Key {
                objectName: "save"
                Layout.preferredWidth: Theme.px(200)
                visible: !page.contested
                enabled: !page.view.saved || page.view.onward !== ""
                text: page.view.onward || (page.view.saved ? "✓ " + qsTr("Count saved") : qsTr("Save count"))
                shortens: page.view.onward !== ""
                textColor: enabled ? Theme.card : Theme.good
                tone: "primary"
                once: true
                onTapped: page.view.onward ? page.vm.go_on() : page.vm.save()
            }
        }
    }
}
