import QtQuick
import QtQuick.Layouts

// A scrolling list of `rows`; see Rows for the delegate, whose width is `ListView.view.width`.
Item {
    id: list

    property var rows: []
    property alias delegate: view.delegate
    property string empty

    Layout.fillWidth: true
    Layout.fillHeight: true

    ListView {
        id: view
        width: list.width - (keys.visible ? keys.width + Theme.gap : 0)
        height: list.height
        clip: true
        spacing: Theme.gap
        boundsBehavior: Flickable.StopAtBounds
        model: Rows {
            of: list.rows
        }
    }

    ScrollKeys {
        id: keys
        flickable: view
        x: list.width - width
        height: list.height
    }

    Label {
        anchors.fill: parent
        visible: view.count === 0
        text: list.empty
        color: Theme.muted
        horizontalAlignment: Text.AlignHCenter
    }
}
