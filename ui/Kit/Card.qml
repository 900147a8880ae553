import QtQuick

Rectangle {
    // plain, good or warning
    property string tone: "plain"

    color: Theme.fill(tone)
    radius: Theme.radius
    border.color: Theme.faint
    border.width: Theme.line
}
