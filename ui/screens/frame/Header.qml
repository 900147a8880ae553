pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Rectangle {
    id: bar

    required property var vm
    required property var header
    required property var intercom
    required property string back
    required property string home
    readonly property color textColor: Theme.textOn(color)
    readonly property int uprightChip: (width - 3 * Theme.gap - (call.visible ? call.width + Theme.gap : 0)) / 2
    readonly property int edge: Theme.px(2)
    // Between the way back and the clock, for a notice.
    readonly property int titleStart: homeKey.visible ? homeKey.x + homeKey.width + 2 * Theme.gap : backKey.visible ? backKey.width + 2 * Theme.gap : 0
    readonly property int titleEnd: chips.x + (call.visible ? call.width : -Theme.gap)

    height: (Theme.upright ? 2 : 1) * (Theme.touch + edge) + edge + 1
    color: header.shade || Theme.night

    GapRow {
        x: Theme.gap
        y: bar.edge
        width: (Theme.upright ? menu.x : chips.x) - x - Theme.gap
        height: Theme.touch

        Key {
            id: backKey
            objectName: "back"
            visible: text !== ""
            text: bar.back
            size: Theme.small
            onTapped: bar.vm.back()
        }

        Key {
            id: homeKey
            objectName: "home"
            visible: text !== ""
            text: bar.home
            size: Theme.small
            onTapped: bar.vm.home()
        }

        RowRepeater {
            rows: bar.header.pages

            RowKey {
                objectName: "go_" + row.name
                text: row.text
                size: Theme.small
                shortens: true
                ticked: false
                shade: row.selected ? Theme.chosen : Theme.card
                onTapped: bar.vm.turn_to(row.name)
            }
        }

        RowRepeater {
            rows: bar.header.tabs

            RowKey {
                objectName: "tab_" + row.key
                Layout.minimumWidth: Theme.touch
                text: row.name
                shade: row.shade
                emblem: row.emblem
                ticked: true
                selected: row.key === bar.header.current
                border.color: bar.textColor
                onTapped: bar.vm.show_colour(row.key)
            }
        }

        WideLabel {
            objectName: "title"
            Layout.fillHeight: true
            Layout.preferredWidth: 0
            visible: bar.header.tabs.length + bar.header.pages.length === 0
            leftPadding: Theme.gap
            text: bar.header.title
            size: Theme.px(24)
            bold: true
            fit: true
            elide: Text.ElideRight
            color: bar.textColor
        }

        Key {
            objectName: "practise"
            visible: bar.header.can_practise
            text: qsTr("Practise")
            border.color: Theme.ink
            onTapped: bar.vm.go("practice")
        }

        Rectangle {
            objectName: "practiceMark"
            visible: bar.header.practice
            implicitWidth: practice.implicitWidth + Theme.padding
            implicitHeight: Theme.px(36)
            color: "#FF9BE1"
            border.color: Theme.ink
            border.width: Theme.line

            Label {
                id: practice
                anchors.centerIn: parent
                text: qsTr("PRACTICE")
                bold: true
            }
        }
    }

    Row {
        id: chips
        x: Theme.upright ? Theme.gap : menu.x - width - Theme.gap
        y: Theme.upright ? Theme.touch + 2 * bar.edge : bar.edge
        spacing: Theme.gap

        Key {
            id: call
            objectName: "intercom"
            width: Theme.px(108)
            visible: bar.intercom !== null
            text: bar.intercom?.text ?? ""
            detail: bar.intercom?.detail ?? ""
            tone: bar.intercom?.tone ?? "plain"
            size: Theme.small
            border.color: Theme.ink
            onTapped: bar.vm.open_intercom()
        }

        Key {
            objectName: "clockChip"
            width: Theme.upright ? bar.uprightChip : Theme.px(168)
            visible: bar.header.clock !== null
            text: bar.header.clock?.text ?? ""
            tone: bar.header.clock?.tone ?? "plain"
            border.color: Theme.ink
            onTapped: bar.vm.go("clock")
        }

        Key {
            objectName: "linkChip"
            width: Theme.upright ? bar.uprightChip : Theme.px(176)
            visible: bar.header.link !== null
            text: bar.header.link?.text ?? ""
            tone: bar.header.link?.tone ?? "plain"
            // Light turns dark when the link is gone, which shows from further off than any word.
            shade: tone === "warning" ? Theme.plum : Theme.fill(tone)
            size: Theme.large
            border.color: Theme.ink
            onTapped: bar.vm.show_links()
        }
    }

    Key {
        id: menu
        objectName: "menu"
        x: bar.width - width - Theme.gap
        y: bar.edge
        text: qsTr("Menu")
        size: Theme.small
        border.color: Theme.ink
        onTapped: bar.vm.go("menu")
    }

    Rectangle {
        y: bar.height - 1
        width: bar.width
        height: 1
        color: Theme.ink
    }
}
