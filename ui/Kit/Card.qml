import QtQuick

Rectangle {
    // plain, good or warning
    property string tone: "plain"

    color: Theme.fill(tone)
    radius: Theme.radius
    border.color: tone === "warning" ? Theme.gold : Theme.faint
    border.width: Theme.line
}
