pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    readonly property var keys: view.keys

    // Page Up and Page Down, which most clickers send, are heard in Main.qml.
    Keys.onPressed: event => {
        const digit = event.key - Qt.Key_0;
        event.accepted = true;
        if (event.isAutoRepeat)
            return;
        if ([Qt.Key_Right, Qt.Key_Down, Qt.Key_Space].includes(event.key))
            vm.step(true);
        else if (event.key === Qt.Key_Left || event.key === Qt.Key_Up)
            vm.step(false);
        else if (event.key === Qt.Key_Period || event.key === Qt.Key_B)
            vm.play_or_pause();
        else if (digit >= 0 && digit <= 9)
            vm.try_trade("buy", digit || 10);
        else
            event.accepted = false;
    }

    Scene {
        width: page.width
        height: page.height - (bar.visible ? bar.height + 2 * Theme.gap : 0)
        scene: page.view.scene
    }

    GapRow {
        id: bar
        x: Theme.gap + (home.inBar ? home.width + Theme.gap : 0)
        y: page.height - height - Theme.gap
        width: page.width - x - Theme.gap
        visible: page.keys !== null

        Key {
            objectName: "previous"
            enabled: page.keys?.can_go_back ?? false
            text: "←"
            Accessible.name: qsTr("Back")
            onTapped: page.vm.step(false)
        }

        Repeater {
            model: page.keys?.trying ? [1, 5, 10, -5, -10] : []

            EqualKey {
                required property int modelData

                objectName: (modelData > 0 ? "tryBuy" : "trySell") + Math.abs(modelData)
                text: Math.abs(modelData)
                detail: modelData > 0 ? qsTr("buy them") : qsTr("sell them")
                tone: modelData > 0 ? "buy" : "sell"
                onTapped: page.vm.try_trade(modelData > 0 ? "buy" : "sell", Math.abs(modelData))
            }
        }

        Key {
            objectName: "play"
            Layout.preferredWidth: Theme.px(110)
            visible: scrubber.visible
            text: page.keys?.playing ? qsTr("Stop the replay") : qsTr("Play the replay")
            size: Theme.small
            onTapped: page.vm.play_or_pause()
        }

        Card {
            id: scrubber
            objectName: "scrubber"
            Layout.fillWidth: true
            Layout.preferredWidth: Theme.px(500)
            Layout.preferredHeight: Theme.touch
            visible: (page.keys?.replay ?? null) !== null
            border.color: Theme.edge

            Rectangle {
                x: (scrubber.width - width) * (page.keys?.replay ?? 0)
                width: Theme.px(20)
                height: scrubber.height
                radius: Theme.radius
                color: Theme.night
            }

            MouseArea {
                anchors.fill: parent
                onPressed: mouse => page.vm.seek(mouse.x / width)
                onPositionChanged: mouse => page.vm.seek(mouse.x / width)
            }
        }

        WideKey {
            objectName: "next"
            Layout.preferredWidth: Theme.px(150)
            text: page.keys?.next ?? ""
            tone: "primary"
            once: true
            onTapped: page.vm.step(true)
        }
    }

    // Beside the other keys, or without them beneath the menu key, where it covers only scenery.
    Key {
        id: home

        readonly property bool inBar: visible && bar.visible && !Theme.upright

        objectName: "home"
        x: inBar ? Theme.gap : page.width - width - Theme.gap
        y: inBar ? bar.y : Theme.touch + 2 * Theme.gap
        width: inBar ? implicitWidth : Theme.touch
        visible: page.view.way_home
        text: inBar ? qsTr("Home") : "←"
        size: inBar ? Theme.small : Theme.large
        shade: Theme.night
        border.color: Theme.chosen
        Accessible.name: qsTr("Home")
        onTapped: page.vm.home()
    }

    Key {
        objectName: "options"
        x: page.width - width - Theme.gap
        y: Theme.gap
        width: Theme.touch
        text: "…"
        size: Theme.large
        shade: Theme.night
        border.color: Theme.chosen
        Accessible.name: qsTr("Menu")
        onTapped: page.vm.show_options()
    }
}
