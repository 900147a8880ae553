import QtQuick

// A column that scrolls when it is too long. Its children use Layout.fillWidth and the like.
Item {
    id: scroller

    default property alias content: column.data
    property alias spacing: column.spacing

    Flickable {
        id: view
        width: scroller.width - keys.width - Theme.gap
        height: scroller.height
        contentHeight: column.implicitHeight
        clip: true
        boundsBehavior: Flickable.StopAtBounds

        GapColumn {
            id: column
            width: view.width
        }
    }

    ScrollKeys {
        id: keys
        flickable: view
        x: scroller.width - width
        height: scroller.height
    }
}
