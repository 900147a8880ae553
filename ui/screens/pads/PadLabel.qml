pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapColumn {
        anchors.horizontalCenter: parent.horizontalCenter
        width: Math.min(page.width, Theme.px(480))

        Repeater {
            model: page.view.fields.length

            Field {
                required property int index

                objectName: "name" + index
                Layout.fillWidth: true
                maximumLength: index ? 16 : 40
                text: page.view.fields[index][0]
                placeholder: page.view.fields[index][1]
                onEdited: typed => page.vm.rename(index, typed)
            }
        }

        WideKey {
            objectName: "save"
            tone: "primary"
            text: qsTr("Save the names")
            onTapped: page.vm.save(page.view.put_away)
        }

        WideKey {
            objectName: "putAway"
            text: page.view.put_away ? qsTr("Bring the pad back") : qsTr("Put the pad away")
            onTapped: page.vm.save(!page.view.put_away)
        }
    }
}
