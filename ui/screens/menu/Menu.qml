import QtQuick
import Kit
import "../parts"

Page {
    id: page

    KeyGrid {
        width: page.width
        columns: Theme.upright ? 2 : keys.length > 6 ? 4 : 3
        keys: page.view
        keyHeight: Math.min(Theme.px(124), (page.height + Theme.gap) / Math.ceil(keys.length / columns) - Theme.gap)
        size: Theme.large
        onUsed: name => page.vm.use(name)
    }
}
