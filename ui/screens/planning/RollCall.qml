pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapColumn {
        anchors.fill: parent

        Questions {
            view: page.view.questions
            vm: page.vm
        }

        MapAndCard {
            visible: !page.view.questions.typing
            map: page.view.map
            progress: page.view.progress

            RowRepeater {
                rows: page.view.passages

                ColumnLayout {
                    id: passage

                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    spacing: Theme.px(2)

                    WideLabel {
                        objectName: "heading" + passage.index
                        text: passage.row.title
                        bold: true
                    }

                    WideLabel {
                        objectName: "passage" + passage.index
                        Layout.fillHeight: true
                        Layout.preferredHeight: text.length + 20 * text.split("\n").length
                        text: passage.row.text
                        fit: true
                        wrapMode: Text.Wrap
                        verticalAlignment: Text.AlignTop
                    }
                }
            }
        }

        Picks {
            of: page.view.keys
            keyHeight: Theme.px(56)
            onPicked: key => page.vm.use(key)
        }
    }
}
