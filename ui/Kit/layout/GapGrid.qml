import QtQuick.Layouts
import Kit

// A grid with the usual gap between its cells.
GridLayout {
    columnSpacing: Theme.gap
    rowSpacing: Theme.gap
}
