import QtQuick
import Kit
import "screens/frame"

Window {
    id: window

    required property QtObject host
    required property var vm
    readonly property var view: JSON.parse(vm.json)
    readonly property bool framed: view.framed
    readonly property var taps: Taps

    signal keyHeld(bool down)

    width: 1280
    height: 800
    minimumWidth: 480
    minimumHeight: 400
    color: Theme.paper
    title: "Tenochtitlan Desk"
    Component.onCompleted: Taps.held.connect(keyHeld)
    onClosing: close => {
        close.accepted = false;
        vm.quit();
    }

    Binding {
        target: Theme
        property: "upright"
        value: window.height > window.width
    }

    Binding {
        target: Theme
        property: "unit"
        value: Math.min(Math.max(window.width, window.height) / 910, Math.min(window.width, window.height) / 512)
    }

    Binding {
        target: Theme
        property: "density"
        value: window.devicePixelRatio
    }

    Connections {
        function onPage_shown(file: string, vm: QtObject): void {
            page.setSource(file, {
                vm: vm
            });
        }

        function onDialog_shown(file: string, vm: QtObject): void {
            dialog.setSource(file, file ? {
                vm: vm
            } : {});
        }

        target: window.host
    }

    Item {
        anchors.fill: parent
        // Whatever lies beneath a dialog or the pause takes no key, and Tab does not lead there.
        enabled: !pause.covering && !dialog.item
        onEnabledChanged: enabled && page.forceActiveFocus()
        Keys.onEscapePressed: window.vm.back()
        Keys.onPressed: event => {
            const forward = [Qt.Key_PageDown, Qt.Key_Right, Qt.Key_Down, Qt.Key_Space].includes(event.key);
            if (!event.isAutoRepeat && (forward || [Qt.Key_PageUp, Qt.Key_Left, Qt.Key_Up].includes(event.key)))
                window.vm.step_show(forward);
        }

        Loader {
            id: page
            objectName: "page"
            anchors.fill: parent
            anchors.topMargin: window.framed ? header.height + Theme.gap + (banner.visible && banner.low ? banner.height : 0) : 0
            anchors.margins: window.framed ? Theme.gap : 0
            focus: true
        }

        Header {
            id: header
            width: parent.width
            visible: window.framed
            vm: window.vm
            header: window.view.header
            intercom: window.view.intercom
            back: window.view.can_go_back ? window.view.back : ""
            home: window.view.home
        }
    }

    Banner {
        id: banner
        low: window.view.banner_above
        y: header.height
        width: parent.width
        banner: window.view.banner
        onTapped: window.vm.hide_banner()
    }

    Pause {
        id: pause
        width: parent.width
        height: covering ? parent.height : header.height
        visible: window.view.pause !== null
        enabled: !dialog.item
        vm: window.vm
        pause: window.view.pause
        intercom: window.view.intercom
    }

    // It covers no key of the page. Only a stand has room for it beneath the header.
    Alert {
        y: (page.item as Page)?.roomAtTop && !pause.covering ? header.height : 0
        width: parent.width
        height: header.height
        visible: window.view.alert !== null && (pause.covering || !pause.visible)
        enabled: !dialog.item
        vm: window.vm
        alert: window.view.alert
    }

    Loader {
        id: dialog
        objectName: "dialog"
        anchors.fill: parent
        onLoaded: forceActiveFocus()
    }

    Notice {
        readonly property bool beside: window.framed && !Theme.upright

        x: beside ? header.titleStart : 0
        y: window.framed && Theme.upright ? header.height : 0
        width: beside ? header.titleEnd - x : parent.width
        notice: window.view.notice
        onTapped: window.vm.hide_notice()
    }
}
