pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

GapColumn {
    id: counts

    required property var vm
    required property var gutters
    readonly property int sideWidth: Theme.px(160)

    component Heading: WideLabel {
        Layout.preferredWidth: 1
        size: Theme.small
        bold: true
        fit: true
        horizontalAlignment: Text.AlignHCenter
    }

    component Count: WideKey {
        required property var count

        Layout.fillHeight: true
        Layout.preferredWidth: 1
        Layout.minimumHeight: Theme.touch
        text: count.text
        detail: count.detail
        detailSize: Theme.small
        tone: count.tone
    }

    GapRow {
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

    RowRepeater {
        rows: counts.gutters

        GapRow {
            id: gutter

            required property string json
            readonly property var row: JSON.parse(json)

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
