import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    GridLayout {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2
        columnSpacing: Theme.gap
        rowSpacing: Theme.gap

        QrCode {
            objectName: "qrCode"
            Layout.fillWidth: true
            Layout.fillHeight: true
            Layout.preferredWidth: Theme.px(380)
            code: page.view.code
        }

        ColumnLayout {
            Layout.preferredWidth: Theme.px(500)
            spacing: Theme.gap

            Label {
                objectName: "steps"
                Layout.fillWidth: true
                text: page.view.steps
            }

            Label {
                objectName: "news"
                Layout.fillWidth: true
                text: page.view.news.text
                size: Theme.small
                color: page.view.news.tone === "warning" ? Theme.danger : Theme.ink
            }

            Scroller {
                Layout.fillWidth: true
                Layout.fillHeight: true

                Label {
                    objectName: "arrived"
                    Layout.fillWidth: true
                    text: page.view.arrived
                    bold: true
                }
            }

            KeyGrid {
                keys: page.view.keys
                keyHeight: Theme.px(72)
                onUsed: name => page.vm.use(name)
            }
        }
    }
}
