import QtQuick.Layouts
import Kit

// A label that takes the width that its layout has to spare.
Label {
    Layout.fillWidth: true
}
