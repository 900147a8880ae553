pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Podium {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.view.running
            podium: page.view.podium
        }

        Label {
            objectName: "verdict"
            visible: !page.view.running
            text: page.view.doubts.length ? qsTr("The result is provisional") : "✓ " + qsTr("Everything is counted and has arrived")
            color: page.view.doubts.length ? Theme.danger : Theme.good
            size: Theme.huge
            bold: true
        }

        List {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: !page.view.running
            rows: page.view.doubts

            delegate: Card {
                id: doubt

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                width: ListView.view.width
                height: Theme.touch + Theme.gap
                tone: "warning"

                RowLayout {
                    anchors.fill: parent
                    anchors.leftMargin: Theme.padding
                    anchors.rightMargin: Theme.px(3)

                    Label {
                        objectName: "doubt" + doubt.index
                        Layout.fillWidth: true
                        Layout.preferredWidth: 0
                        text: doubt.row.text
                        fit: true
                        elide: Text.ElideMiddle
                    }

                    Key {
                        objectName: "resolve" + doubt.index
                        text: doubt.row.waiver ? qsTr("Do without") : qsTr("Final count")
                        size: Theme.small
                        onTapped: doubt.row.waiver ? page.vm.waive(doubt.row.waiver) : page.vm.count(doubt.row.district)
                    }
                }
            }

            Pyramid {
                anchors.centerIn: parent
                visible: page.view.doubts.length === 0
                width: height * 1.5
                height: Theme.px(200)
            }
        }

        Label {
            objectName: "tie"
            Layout.fillWidth: true
            visible: !page.view.running && text !== ""
            text: page.view.tie
            bold: true
        }

        RowLayout {
            Layout.fillHeight: false
            spacing: Theme.gap

            Key {
                objectName: "secondScreen"
                visible: !page.view.running
                text: page.view.second_screen ? qsTr("Close the second screen") : qsTr("On a second screen")
                size: Theme.small
                onTapped: page.vm.switch_second_screen()
            }

            Key {
                objectName: "end"
                visible: page.view.running
                text: qsTr("End ceremony")
                size: Theme.small
                onTapped: page.vm.end()
            }

            Key {
                objectName: "hide"
                visible: page.view.running
                enabled: page.view.can_hide
                text: qsTr("Cover again")
                size: Theme.small
                onTapped: page.vm.hide()
            }

            Key {
                objectName: "settleTie"
                visible: page.view.tie !== ""
                text: qsTr("Tie-break")
                size: Theme.small
                onTapped: page.vm.settle_tie()
            }

            Key {
                objectName: "doubts"
                visible: page.view.running && page.view.doubts.length > 0
                text: qsTr("Why provisional?")
                tone: "warning"
                size: Theme.small
                onTapped: page.vm.explain_doubts()
            }

            Key {
                objectName: "next"
                Layout.fillWidth: true
                enabled: !page.view.running || page.view.next !== ""
                text: page.view.running ? page.view.next || qsTr("All revealed") : qsTr("Begin the ceremony")
                tone: "primary"
                once: true
                onTapped: page.view.running ? page.vm.reveal() : page.vm.begin()
            }
        }
    }
}
