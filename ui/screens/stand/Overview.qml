pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    GapGrid {
        anchors.fill: parent
        columns: Theme.upright ? 1 : 2

        Repeater {
            model: 4

            GutterCard {
                required property int index

                Layout.fillWidth: true
                Layout.fillHeight: true
                gutter: page.view[index]
            }
        }
    }
}
