import QtQuick.Layouts
import Kit

// A column with the usual gap between its children.
ColumnLayout {
    spacing: Theme.gap
}
