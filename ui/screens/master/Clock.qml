import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        Card {
            Layout.fillWidth: true
            Layout.fillHeight: true
            tone: page.view.warning ? "warning" : "plain"

            GapColumn {
                anchors.fill: parent
                anchors.margins: Theme.padding

                WideLabel {
                    objectName: "timeLeft"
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

                WideLabel {
                    objectName: "clockState"
                    text: page.view.status
                    bold: true
                    horizontalAlignment: Text.AlignHCenter
                }

                WideLabel {
                    text: page.view.signals
                    size: Theme.small
                    color: Theme.muted
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }

        KeyGrid {
            keys: page.view.changes
            keyHeight: Theme.px(60)
            once: false
            onUsed: name => page.vm.use(name)
        }

        KeyGrid {
            keys: page.view.keys
            keyHeight: Theme.px(60)
            size: Theme.large
            onUsed: name => page.vm.use(name)
        }
    }
}
