pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    readonly property var coach: view.coach
    readonly property bool running: coach.step === "running"
    readonly property bool done: coach.step === "done"

    GapRow {
        id: customer
        width: page.width
        height: Theme.upright ? Theme.px(96) : Theme.touch
        visible: page.running

        Card {
            id: bubble
            Layout.fillWidth: true
            Layout.fillHeight: true
            color: page.coach.tone === "plain" ? Theme.night : Theme.fill(page.coach.tone)

            Label {
                objectName: "speech"
                anchors.fill: parent
                anchors.leftMargin: Theme.padding
                anchors.rightMargin: Theme.padding
                text: page.coach.speech
                color: Theme.textOn(bubble.color)
                size: Theme.large
                bold: true
                fit: true
                wrapMode: Text.WordWrap
            }
        }

        Label {
            objectName: "score"
            Layout.preferredWidth: Theme.px(100)
            text: page.coach.score
            size: Theme.tiny
            horizontalAlignment: Text.AlignHCenter
        }

        Key {
            objectName: "finishPractice"
            Layout.preferredWidth: Theme.px(84)
            text: page.coach.time_left
            detail: qsTr("Finish")
            onTapped: page.vm.finish()
        }
    }

    Stand {
        y: customer.height + Theme.gap
        width: page.width
        height: page.height - y
        visible: page.running
        focus: page.running
        vm: page.vm
    }

    ColumnLayout {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(page.width, Theme.px(720))
        height: page.height
        visible: !page.running
        spacing: Theme.padding

        WideLabel {
            objectName: "result"
            Layout.topMargin: Theme.padding
            text: page.done ? page.coach.score : qsTr("Five minutes at the stand")
            size: Theme.huge
            bold: true
        }

        WideLabel {
            objectName: "verdict"
            text: (page.done ? "" : qsTr("At the top, a child says what it wants. Tap the number of stones, then confirm.\n\nSome have too little gold: tap “More” and “For … gold”. Some change their mind: tap “Undo”.\n\nNothing here is saved, and nothing counts in a real game.") + "\n\n") + page.coach.verdict
            size: Theme.px(20)
        }

        List {
            rows: page.coach.mistakes
            delegate: ListCard {
                id: mistake

                height: line.implicitHeight + Theme.padding
                tone: "warning"

                Label {
                    id: line
                    x: Theme.padding
                    y: Theme.gap
                    width: mistake.width - 2 * x
                    text: JSON.parse(mistake.json)
                }
            }
        }

        GapRow {
            uniformCellSizes: true

            WideKey {
                objectName: "leavePractice"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Back")
                onTapped: page.vm.leave()
            }

            WideKey {
                objectName: "beginPractice"
                Layout.preferredHeight: Theme.px(60)
                text: page.done ? qsTr("Once more") : qsTr("Start practising")
                tone: "primary"
                onTapped: page.vm.begin()
            }
        }
    }
}
