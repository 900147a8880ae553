import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GapGrid {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2

        QrCode {
            objectName: "qrCode"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(380)
            code: page.view.code
        }

        GapColumn {
            Layout.preferredWidth: Theme.px(500)

            WideLabel {
                objectName: "steps"
                text: page.view.steps
            }

            WideLabel {
                objectName: "news"
                text: page.view.news.text
                size: Theme.small
                color: page.view.news.tone === "warning" ? Theme.danger : Theme.ink
            }

            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true

                WideLabel {
                    objectName: "arrived"
                    text: page.view.arrived
                    bold: true
                }
            }

            KeyGrid {
                keys: page.view.keys
                columns: page.view.choosing ? 1 : keys.length
                keyHeight: Theme.px(72)
                onUsed: name => page.vm.use(name)
            }
        }
    }
}
