pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property string stage: view.stage

    component Action: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(56)
        once: true
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 2 : 4
            uniformCellWidths: true
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Repeater {
                model: Rows {
                    of: page.view.inputs
                }

                Key {
                    required property string json
                    readonly property var row: JSON.parse(json)

                    objectName: "wish_" + row.key
                    Layout.fillWidth: true
                    Layout.preferredWidth: Theme.touch
                    Layout.preferredHeight: Theme.px(62)
                    text: row.value
                    size: Theme.large
                    detail: row.name
                    detailSize: Theme.small
                    onTapped: page.vm.ask(row.key)
                }
            }
        }

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            tone: page.stage === "planned" ? "good" : page.stage === "offering" || page.stage === "refused" ? "warning" : "plain"

            Scroller {
                anchors.fill: parent
                anchors.margins: Theme.padding

                Label {
                    objectName: "verdict"
                    Layout.fillWidth: true
                    text: page.view.verdict
                    bold: true
                }

                Rectangle {
                    objectName: "progress"
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(22)
                    visible: page.stage === "planning"
                    color: Theme.sand

                    Rectangle {
                        width: parent.width * page.view.progress / 100
                        height: parent.height
                        color: Theme.ink
                    }
                }

                Label {
                    objectName: "changes"
                    Layout.fillWidth: true
                    text: page.view.changes.map(change => "• " + change).join("\n")
                    lineHeight: 1.15
                    visible: text !== ""
                }

                Key {
                    objectName: "takeNearest"
                    visible: page.stage === "offering"
                    text: qsTr("Plan it that way")
                    tone: "primary"
                    onTapped: page.vm.take_nearest()
                }
            }
        }

        Label {
            objectName: "caveat"
            Layout.fillWidth: true
            text: page.view.caveat
            size: Theme.small
            color: Theme.muted
        }

        GridLayout {
            Layout.fillHeight: false
            columns: Theme.upright ? 2 : 4
            uniformCellWidths: true
            columnSpacing: Theme.gap
            rowSpacing: Theme.gap

            Action {
                objectName: "guesses"
                text: qsTr("Guessed or measured")
                onTapped: page.vm.show_guesses()
            }

            Action {
                objectName: "propose"
                enabled: page.stage === "asking" || page.stage === "planning"
                tone: page.stage === "planning" ? "warning" : "primary"
                text: page.stage === "planning" ? qsTr("Stop (%1 %)").arg(page.view.progress) : qsTr("Propose rules")
                onTapped: page.stage === "planning" ? page.vm.stop() : page.vm.propose()
            }

            Action {
                objectName: "adjust"
                enabled: page.stage === "planned"
                text: qsTr("Adjust first")
                onTapped: page.vm.adjust()
            }

            Action {
                objectName: "create"
                enabled: page.stage === "planned"
                tone: "primary"
                text: qsTr("Create game")
                onTapped: page.vm.create()
            }
        }
    }
}
