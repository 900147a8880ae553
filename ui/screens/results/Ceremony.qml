pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    readonly property bool running: view.scene !== null

    GapColumn {
        anchors.fill: parent

        Scene {
            Layout.fillWidth: true
            Layout.fillHeight: true
            visible: page.running
            scene: page.view.scene
        }

        Label {
            objectName: "verdict"
            visible: !page.running
            text: page.view.verdict
            color: page.view.doubts.length ? Theme.danger : Theme.good
            size: Theme.huge
            bold: true
        }

        List {
            visible: !page.running
            rows: page.view.doubts

            delegate: ListRow {
                id: doubt

                tone: "warning"
                title: row.text
                titleName: "doubt"

                Key {
                    objectName: "resolve" + doubt.index
                    text: doubt.row.remedy
                    size: Theme.small
                    onTapped: page.vm.resolve(doubt.row.key)
                }
            }

            Pyramid {
                anchors.centerIn: parent
                visible: page.view.doubts.length === 0
                width: height * 1.5
                height: Theme.px(200)
            }
        }

        WideLabel {
            objectName: "tie"
            visible: !page.running && text !== ""
            text: page.view.tie
            bold: true
        }

        GapRow {
            Layout.fillHeight: false

            Key {
                objectName: "secondScreen"
                visible: !page.running
                text: page.view.second_screen ? qsTr("Close the second screen") : qsTr("On a second screen")
                size: Theme.small
                onTapped: page.vm.switch_second_screen()
            }

            Key {
                objectName: "hide"
                visible: page.running
                text: qsTr("Cover again")
                size: Theme.small
                onTapped: page.vm.go_back()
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
                visible: page.running && page.view.doubts.length > 0
                text: qsTr("Findings")
                tone: "warning"
                size: Theme.small
                onTapped: page.vm.go("findings")
            }

            Key {
                objectName: "toCertificates"
                visible: page.view.is_over
                text: qsTr("To the certificates")
                size: Theme.small
                onTapped: page.vm.go_to_certificates()
            }

            WideKey {
                objectName: "next"
                text: page.view.next
                tone: "primary"
                once: true
                onTapped: page.vm.go_on()
            }
        }
    }
}
