pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Four: GridLayout {
        id: four

        required property string route
        required property string caption
        required property var colours

        columns: Theme.upright ? 4 : 5
        columnSpacing: Theme.gap

        Label {
            Layout.columnSpan: Theme.upright ? 4 : 1
            Layout.preferredWidth: Theme.px(250)
            text: four.caption
        }

        Repeater {
            model: 4

            Key {
                required property int index

                objectName: four.route + "_" + four.colours[index].key
                Layout.fillWidth: true
                Layout.preferredWidth: Theme.touch
                Layout.preferredHeight: Theme.px(56)
                text: four.colours[index].name
                shade: four.colours[index].shade
                emblem: four.colours[index].emblem
                ticked: true
                onTapped: page.vm.serve(four.route, four.colours[index].key)
            }
        }
    }

    component Heading: Label {
        size: Theme.large
        bold: true
    }

    component Way: Key {
        Layout.fillWidth: true
        Layout.preferredWidth: Theme.touch
        Layout.preferredHeight: Theme.px(56)
    }

    ColumnLayout {
        width: page.width
        spacing: Theme.padding

        Heading {
            text: qsTr("Stands with paper")
        }

        Four {
            route: "level"
            caption: qsTr("Enter a called-out level")
            colours: page.view.bricks
        }

        Four {
            route: "typed_sheet"
            caption: qsTr("Type a trade sheet in")
            colours: page.view.bricks
        }

        Heading {
            text: qsTr("Serve on this device")
        }

        Four {
            route: "stand"
            caption: qsTr("Exchange")
            colours: page.view.bricks
        }

        Four {
            route: "district_base"
            caption: qsTr("Base")
            colours: page.view.teams
        }

        RowLayout {
            spacing: Theme.gap

            Way {
                objectName: "go_site"
                text: qsTr("Building site")
                onTapped: page.vm.go("building_site")
            }

            Way {
                objectName: "go_final_count"
                text: qsTr("Final count")
                onTapped: page.vm.go("final_count")
            }
        }
    }
}
