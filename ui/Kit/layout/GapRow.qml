import QtQuick.Layouts
import Kit

// A row with the usual gap between its children.
RowLayout {
    spacing: Theme.gap
}
