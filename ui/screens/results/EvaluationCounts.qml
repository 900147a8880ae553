pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

ColumnLayout {
    id: counts

    required property var vm
    required property var gutters
    readonly property int sideWidth: Theme.px(160)

    component Heading: Label {
        Layout.fillWidth: true
        Layout.preferredWidth: 1
        size: Theme.small
        bold: true
        fit: true
        horizontalAlignment: Text.AlignHCenter
    }

    component Count: Key {
        required property var count

        Layout.fillWidth: true
        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: Theme.touch
        text: count.text
        detail: count.detail
        detailSize: Theme.small
        tone: count.tone
    }

    spacing: Theme.gap

    RowLayout {
        spacing: Theme.gap

        Item {
            Layout.preferredWidth: counts.sideWidth
        }

        Heading {
            text: qsTr("Stones in the gutters")
        }

        Heading {
            text: qsTr("Gold in the tills")
        }

        Heading {
            Layout.fillWidth: false
            Layout.preferredWidth: counts.sideWidth
            text: qsTr("Time empty")
        }
    }

    Repeater {
        model: Rows {
            of: counts.gutters
        }

        RowLayout {
            id: gutter

            required property string json
            readonly property var row: JSON.parse(json)

            spacing: Theme.gap

            Tag {
                Layout.preferredWidth: counts.sideWidth
                Layout.fillHeight: true
                swatch: gutter.row.swatch
                size: Theme.large
            }

            Count {
                objectName: "stock_" + gutter.row.swatch.key
                count: gutter.row.stock
                onTapped: counts.vm.count_gutter(gutter.row.swatch.key)
            }

            Count {
                objectName: "till_" + gutter.row.swatch.key
                count: gutter.row.till
                onTapped: counts.vm.count_till(gutter.row.swatch.key)
            }

            Label {
                objectName: "empty_" + gutter.row.swatch.key
                Layout.preferredWidth: counts.sideWidth
                text: gutter.row.empty
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }
        }
    }
}
