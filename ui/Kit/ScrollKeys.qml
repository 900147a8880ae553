import QtQuick

// Dragging is a hidden gesture, so whatever scrolls has these at its side.
Item {
    id: keys

    required property Flickable flickable
    readonly property Item focused: Window.activeFocusItem

    function scroll(pages: real): void {
        const top = flickable.originY;
        const wanted = flickable.contentY + pages * flickable.height;
        flickable.contentY = Math.max(top, Math.min(wanted, top + flickable.contentHeight - flickable.height));
    }

    width: Theme.touch
    visible: flickable.contentHeight > flickable.height + 1
    // A key that Tab has reached is brought into view.
    onFocusedChanged: {
        let above = focused;
        while (above && above !== flickable.contentItem)
            above = above.parent;
        if (!above || !focused.activeFocusOnTab)
            return;
        const top = focused.mapToItem(flickable, 0, 0).y;
        scroll((top < 0 ? top : Math.max(0, top + focused.height - flickable.height)) / flickable.height);
    }

    Key {
        objectName: "scrollUp"
        width: keys.width
        text: "↑"
        enabled: !keys.flickable.atYBeginning
        onTapped: keys.scroll(-0.8)
    }

    Rectangle {
        readonly property real track: keys.height - 2 * (Theme.touch + Theme.gap)

        x: (keys.width - width) / 2
        y: Theme.touch + Theme.gap + track * Math.max(0, keys.flickable.visibleArea.yPosition)
        width: Theme.gap
        height: Math.max(0, track * keys.flickable.visibleArea.heightRatio)
        color: Theme.edge
    }

    Key {
        objectName: "scrollDown"
        y: keys.height - height
        width: keys.width
        text: "↓"
        enabled: !keys.flickable.atYEnd
        onTapped: keys.scroll(0.8)
    }
}
