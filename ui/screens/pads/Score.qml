import QtQuick
import Kit

// A player's name, total and rank, laid over a card or a key.
Item {
    id: score

    required property int place
    required property var player
    property string note
    property color color: Theme.ink

    anchors.fill: parent
    anchors.margins: Theme.px(4)

    Label {
        objectName: "player" + score.place
        width: score.width
        height: score.height * 0.29
        text: score.player.name
        bold: true
        fit: true
        elide: Text.ElideRight
        color: score.color
        horizontalAlignment: Text.AlignHCenter
    }

    Label {
        objectName: "total" + score.place
        anchors.centerIn: parent
        width: score.width
        text: score.player.total
        size: Theme.px(28)
        bold: true
        fit: true
        color: score.color
        horizontalAlignment: Text.AlignHCenter
    }

    Label {
        objectName: "rank" + score.place
        anchors.bottom: parent.bottom
        width: score.width
        text: [score.player.rank, score.note].filter(part => part).join(" · ")
        size: Theme.small
        bold: score.player.leads
        fit: true
        color: score.color
        horizontalAlignment: Text.AlignHCenter
    }
}
