import QtQuick

// Holds a piece or a text of a scene in its `area`, and plays its Move whenever `subject` changes.
Item {
    id: root

    required property var area
    required property var move
    required property string subject
    required property real unit
    // The scene's slow clock, which sways all pieces in the same frame.
    required property int nowMs

    readonly property string style: move?.style ?? ""
    readonly property string playing: subject + JSON.stringify(move)
    // How far the move has come, from 0 to 1.
    property real share: 1
    readonly property real away: style === "sway" ? 1 - Math.abs(2 * (nowMs / move.ms % 1) - 1) : 1 - share

    function play(): void {
        run.stop();
        share = style && style !== "sway" ? 0 : 1;
        if (share === 0) {
            wait.duration = move.delay_ms;
            way.duration = move.ms;
            way.easing.type = style === "hop" ? Easing.OutBounce : style === "glide" ? Easing.OutCubic : Easing.Linear;
            run.start();
        }
    }

    x: Math.round((area[0] + (move?.x ?? 0) * away) * unit)
    y: Math.round((area[1] + (move?.y ?? 0) * away) * unit)
    width: Math.ceil(area[2] * unit)
    height: Math.ceil(area[3] * unit)
    rotation: style === "fall" ? 540 * away : 0
    opacity: style === "appear" ? share : style === "pass" ? Math.min(1, 10 * share, 10 * (1 - share)) : 1
    onPlayingChanged: Qt.callLater(play)
    Component.onCompleted: play()

    SequentialAnimation {
        id: run

        PauseAnimation {
            id: wait
        }

        NumberAnimation {
            id: way
            target: root
            property: "share"
            from: 0
            to: 1
        }
    }
}
