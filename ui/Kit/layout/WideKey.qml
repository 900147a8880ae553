import QtQuick.Layouts
import Kit

// A key that takes the width that its layout has to spare.
Key {
    Layout.fillWidth: true
}
