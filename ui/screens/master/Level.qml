pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Ten: GapGrid {
        columns: Theme.upright ? 5 : 10
    }

    component Figure: EqualKey {
        Layout.preferredHeight: Theme.px(100)
    }

    ColumnLayout {
        width: page.width
        spacing: Theme.padding

        WideLabel {
            objectName: "question"
            text: page.view.question
            size: Theme.large
            bold: true
        }

        Ten {
            Repeater {
                model: 10

                Figure {
                    required property int index

                    objectName: "tens" + index * 10
                    text: `${index * 10}–${index * 10 + 9}`
                    size: Theme.large
                    selected: page.view.tens === index * 10
                    onTapped: page.vm.choose_tens(index * 10)
                }
            }
        }

        Ten {
            Repeater {
                model: 10

                Figure {
                    required property int index

                    objectName: "level" + text
                    text: page.view.levels[index][0]
                    detail: page.view.levels[index][1]
                    size: Theme.px(40)
                    tone: "good"
                    once: true
                    onTapped: page.vm.call(page.view.levels[index][0])
                }
            }
        }

        RowLayout {
            spacing: Theme.padding

            WideLabel {
                text: qsTr("The board follows at once. The trades come later, from the sheet.")
                color: Theme.muted
            }

            Key {
                objectName: "typeLevel"
                text: qsTr("type a number")
                onTapped: page.vm.ask_level()
            }
        }
    }
}
