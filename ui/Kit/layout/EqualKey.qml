import QtQuick.Layouts
import Kit

// Keys of this kind share a row in equal parts, however long their texts are.
Key {
    Layout.fillWidth: true
    Layout.preferredWidth: Theme.touch
}
