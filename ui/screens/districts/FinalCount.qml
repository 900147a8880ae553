pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property bool done: view.cells.length === 0

    GapColumn {
        anchors.fill: parent

        GapRow {
            Layout.fillHeight: false

            Repeater {
                model: 4

                WideKey {
                    required property int index
                    readonly property var row: page.view.districts[index][0]

                    objectName: "district_" + row.key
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

        WideLabel {
            objectName: "note"
            Layout.fillHeight: page.done
            Layout.preferredWidth: 0
            Layout.preferredHeight: Theme.px(26)
            text: page.view.note
            size: page.done ? Theme.huge : Theme.normal
            color: page.done ? Theme.good : page.view.removing ? Theme.danger : Theme.ink
            bold: true
            fit: true
            wrapMode: page.done ? Text.WordWrap : Text.NoWrap
            horizontalAlignment: Text.AlignHCenter
        }

        GapGrid {
            visible: !page.done
            columns: 6
            uniformCellWidths: true
            uniformCellHeights: true

            RowRepeater {
                rows: page.view.cells

                WideKey {
                    id: field

                    required property string json
                    readonly property var cell: JSON.parse(json)
                    readonly property string sort: cell.kind + cell.building.floors + (cell.building.roof ? "roof" : "")

                    objectName: (page.view.removing ? "less_" : "add_") + sort
                    Layout.fillHeight: true
                    enabled: cell.count > 0 || !page.view.removing
                    tone: !cell.count ? "plain" : page.view.removing ? "warning" : "good"
                    Accessible.name: `${cell.title}, ${cell.floors}`
                    onTapped: page.vm.count(cell.kind, cell.building.floors, cell.building.roof)

                    Art {
                        x: Theme.px(6)
                        y: Theme.px(4)
                        width: field.cell.count ? field.width / 2 - x : field.width - 2 * x
                        height: caption.y - y
                        drawing: field.cell.building.drawing
                    }

                    Label {
                        objectName: "count_" + field.sort
                        x: field.width / 2
                        width: field.width / 2 - Theme.px(4)
                        height: caption.y
                        visible: field.cell.count > 0
                        text: field.cell.count
                        size: Theme.px(44)
                        bold: true
                        fit: true
                        horizontalAlignment: Text.AlignHCenter
                    }

                    Label {
                        id: caption
                        x: Theme.px(3)
                        y: field.height - height - Theme.px(3)
                        width: field.width - 2 * x
                        height: Math.min(Theme.px(42), field.height * 0.55)
                        text: `${field.cell.title}\n${field.cell.floors}`
                        size: Theme.small
                        bold: true
                        fit: true
                        horizontalAlignment: Text.AlignHCenter
                    }
                }
            }
        }

        GapRow {
            Layout.fillHeight: false
            visible: !page.done

            Key {
                objectName: "importSheet"
                visible: page.view.can_import
                text: qsTr("Import a sheet")
                size: Theme.small
                onTapped: page.vm.go("sheets")
            }

            Key {
                objectName: "takeSite"
                visible: page.view.can_take_site
                text: qsTr("From the site …")
                size: Theme.small
                onTapped: page.vm.take_site()
            }

            Key {
                objectName: "remove"
                visible: !page.view.can_import
                enabled: page.view.can_remove
                text: page.view.removing ? qsTr("Cancel") : qsTr("One less")
                tone: page.view.removing ? "warning" : "plain"
                onTapped: page.vm.switch_removing()
            }

            Key {
                objectName: "amend"
                visible: !page.view.can_import
                enabled: page.view.can_amend
                text: qsTr("Change …")
                onTapped: page.vm.amend()
            }

            EqualKey {
                objectName: "save"
                Layout.preferredHeight: Theme.px(60)
                enabled: !page.view.saved
                text: page.view.save
                detail: page.view.total
                detailSize: Theme.small
                shortens: true
                textColor: enabled ? Theme.card : Theme.good
                tone: "primary"
                once: true
                onTapped: page.vm.save()
            }
        }
    }
}
