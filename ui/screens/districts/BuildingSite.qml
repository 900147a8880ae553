pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property bool planning: view.in_hand.district !== null
    readonly property bool idle: !planning && view.steps.length === 0

    component Tool: WideKey {
        Layout.preferredWidth: Theme.px(100)
        Layout.preferredHeight: Theme.px(56)
        Layout.minimumWidth: Theme.touch
    }

    GapColumn {
        anchors.fill: parent

        Repeater {
            model: 4

            Street {
                required property int index

                Layout.fillHeight: true
                Layout.preferredHeight: Theme.touch
                Layout.fillWidth: true
                vm: page.vm
                city: page.view.cities[index]
                inHand: page.view.in_hand
                canFound: page.view.can_plan
            }
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.padding

            WideLabel {
                objectName: "headline"
                Layout.preferredWidth: 0
                Layout.preferredHeight: Theme.px(32)
                text: page.view.headline
                size: Theme.px(24)
                color: page.view.in_hand.done ? Theme.good : Theme.ink
                bold: true
                fit: true
                elide: Text.ElideMiddle
            }

            Label {
                objectName: "signal"
                text: page.view.signal
                size: Theme.large
                color: Theme.danger
                bold: true
            }
        }

        GapRow {
            Layout.fillHeight: false

            Tool {
                objectName: "undo"
                Layout.maximumWidth: Theme.px(140)
                visible: !page.planning
                enabled: page.view.can_undo
                text: qsTr("Undo")
                onTapped: page.vm.undo()
            }

            Tool {
                objectName: "late"
                Layout.maximumWidth: Theme.px(140)
                visible: page.view.signal !== ""
                text: qsTr("Add late")
                tone: "warning"
                selected: page.view.in_hand.late
                onTapped: page.vm.allow_late()
            }

            Tool {
                objectName: "cancel"
                Layout.maximumWidth: Theme.px(140)
                visible: !page.idle
                text: qsTr("Cancel")
                onTapped: page.vm.cancel()
            }

            Tool {
                objectName: "give"
                Layout.maximumWidth: Theme.px(140)
                visible: page.view.steps.length > 0
                text: qsTr("Other district")
                size: Theme.small
                onTapped: page.vm.give()
            }

            Repeater {
                model: 4

                Tool {
                    required property int index
                    readonly property var row: page.view.colours[index]

                    objectName: "colour_" + row.key
                    visible: page.planning
                    text: row.name
                    shade: row.shade
                    ticked: true
                    selected: page.view.in_hand.colours.includes(row.key)
                    onTapped: page.vm.toggle_colour(row.key)
                }
            }

            Tool {
                objectName: "found"
                Layout.preferredWidth: Theme.px(150)
                visible: page.planning
                enabled: page.view.can_found
                text: page.view.found_text
                tone: page.view.makes_building ? "primary" : "plain"
                once: true
                onTapped: page.vm.found()
            }

            RowRepeater {
                rows: page.view.steps

                Tool {
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: row.activity
                    Layout.preferredWidth: Theme.px(150)
                    enabled: row.offered
                    text: row.text
                    detail: row.detail
                    detailSize: Theme.small
                    tone: row.legal ? "primary" : "plain"
                    once: true
                    onTapped: page.vm.take_step(row.activity)
                }
            }

            Item {
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.px(500)
                visible: page.idle
            }
        }

        GridLayout {
            Layout.fillHeight: false
            visible: page.planning
            columns: Theme.upright ? 6 : 10
            columnSpacing: Theme.gap

            RowRepeater {
                rows: page.view.wholes

                Tool {
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: "whole" + row.floors + (row.roof ? "roof" : "")
                    enabled: page.view.makes_building && page.view.can_found
                    text: row.text
                    detail: row.detail
                    tone: row.roof ? "danger" : "plain"
                    once: true
                    onTapped: page.vm.record(row.floors, row.roof)
                }
            }
        }
    }
}
