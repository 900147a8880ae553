pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Control: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(60)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            tone: page.view.warning ? "warning" : "plain"

            ColumnLayout {
                anchors.fill: parent
                anchors.margins: Theme.padding
                spacing: Theme.gap

                Label {
                    objectName: "timeLeft"
                    Layout.fillWidth: true
                    Layout.fillHeight: true
                    Layout.preferredHeight: 0
                    text: page.view.time
                    size: Theme.px(140)
                    bold: true
                    fit: true
                    font.features: ({
                            tnum: 1
                        })
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    objectName: "clockState"
                    Layout.fillWidth: true
                    text: page.view.status
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }

                Label {
                    Layout.fillWidth: true
                    text: page.view.signals
                    size: Theme.small
                    color: Theme.muted
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }

        RowLayout {
            Layout.fillHeight: false
            visible: page.view.may_set
            spacing: Theme.gap

            Control {
                objectName: "minuteLess"
                enabled: page.view.started
                text: qsTr("− 1 minute")
                onTapped: page.vm.add_minutes(-1)
            }

            Control {
                objectName: "minuteMore"
                enabled: page.view.started
                text: qsTr("+ 1 minute")
                onTapped: page.vm.add_minutes(1)
            }

            Control {
                objectName: "typeTime"
                text: qsTr("Type the time left")
                onTapped: page.vm.ask_time()
            }
        }

        RowLayout {
            Layout.fillHeight: false
            visible: page.view.change !== ""
            spacing: Theme.gap

            Control {
                objectName: "dropChange"
                text: qsTr("Cancel")
                onTapped: page.vm.drop_change()
            }

            Control {
                objectName: "applyChange"
                text: page.view.change
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.apply_change()
            }
        }

        RowLayout {
            Layout.fillHeight: false
            visible: page.view.change === "" && (page.view.may_set || page.view.unconfirmed)
            spacing: Theme.gap

            Control {
                objectName: "confirmTime"
                visible: page.view.unconfirmed
                text: qsTr("The time is right")
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.confirm_time()
            }

            Control {
                objectName: "start"
                visible: page.view.may_start
                text: page.view.started ? qsTr("Start from the beginning") : qsTr("Start the clock")
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.start()
            }

            Control {
                objectName: "pause"
                visible: page.view.may_set && page.view.running && !page.view.ended
                text: qsTr("Pause the clock")
                size: Theme.large
                onTapped: page.vm.pause()
            }

            Control {
                objectName: "toFinalCount"
                visible: page.view.ended
                text: qsTr("Final count") + " ›"
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.go("final_count")
            }

            Control {
                objectName: "resume"
                visible: page.view.may_set && page.view.started && !page.view.running
                text: qsTr("Run on")
                size: Theme.large
                tone: "primary"
                onTapped: page.vm.resume()
            }
        }
    }
}
