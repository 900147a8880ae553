pragma ComponentBehavior: Bound
import QtQuick
import Kit

// One district's buildings, oldest first. Where they do not fit, the newest show and keys turn back.
Item {
    id: street

    required property var vm
    required property var city
    required property var inHand
    required property bool canFound
    readonly property int count: city.plots.length
    readonly property int space: Theme.px(3)
    readonly property int room: width - founder.width - space
    readonly property bool paged: count * (Theme.touch + space) > room
    readonly property int fitting: paged ? Math.max(1, room / (Theme.touch + space) - 2) : count
    property int turned: 0
    readonly property int first: Math.max(0, count - fitting - turned)

    onCountChanged: turned = 0

    Key {
        id: founder
        objectName: "new_" + street.city.district.key
        width: Theme.px(116)
        height: street.height
        text: street.city.district.name
        detail: street.canFound ? qsTr("+ new building") : ""
        shade: street.city.district.shade
        emblem: street.city.district.emblem
        enabled: street.canFound
        ticked: true
        selected: street.inHand.district === street.city.district.key
        onTapped: street.vm.plan(street.city.district.key)
    }

    Key {
        objectName: "older_" + street.city.district.key
        x: founder.width + street.space
        width: Theme.touch
        height: street.height
        visible: street.paged
        enabled: street.first > 0
        text: "←"
        onTapped: street.turned = Math.min(street.turned + street.fitting, street.count - street.fitting)
    }

    Rectangle {
        id: plate
        x: founder.width + street.space + (street.paged ? Theme.touch + street.space : 0)
        width: street.room - (street.paged ? 2 * (Theme.touch + street.space) : 0)
        height: street.height
        color: Theme.sand
        radius: Theme.radius

        RowRepeater {
            rows: street.city.plots.slice(street.first, street.first + street.fitting)

            Key {
                id: plot

                required property int index
                required property string json
                readonly property var row: JSON.parse(json)

                objectName: `plot_${street.city.district.key}_${street.first + index}`
                x: index * (width + street.space)
                width: Math.max(Theme.touch, Math.min(Theme.px(76), Math.floor((plate.width + street.space) / Math.max(street.fitting, 1)) - street.space))
                height: plate.height
                ticked: false
                selected: row[0] === street.inHand.building
                shade: selected ? Theme.chosen : Theme.card
                border.color: selected ? Theme.ink : Theme.faint
                Accessible.name: row[1].name
                onTapped: street.vm.select(row[0])

                Art {
                    anchors.fill: parent
                    anchors.margins: Theme.px(4)
                    anchors.bottomMargin: caption.height + Theme.px(2)
                    drawing: plot.row[1].drawing
                }

                Label {
                    id: caption
                    y: plot.height - height - Theme.px(2)
                    width: plot.width
                    text: plot.row[1].name
                    size: Theme.tiny
                    horizontalAlignment: Text.AlignHCenter
                }
            }
        }
    }

    Key {
        objectName: "newer_" + street.city.district.key
        x: street.width - width
        width: Theme.touch
        height: street.height
        visible: street.paged
        enabled: street.turned > 0
        text: "→"
        onTapped: street.turned = Math.max(street.turned - street.fitting, 0)
    }
}
