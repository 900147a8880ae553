import QtQuick
import QtQuick.Layouts
import Kit

// A row of a List: a title over a detail, and at its end whatever keys are put into it.
ListCard {
    id: card

    default property alias keys: line.data
    property string title
    property string detail
    // With the row's index, the labels' objectNames.
    property string titleName: "title"
    property string detailName: "detail"

    height: Theme.touch + 2 * Theme.gap

    GapRow {
        id: line
        anchors.fill: card
        anchors.margins: Theme.gap
        anchors.leftMargin: Theme.padding

        ColumnLayout {
            spacing: 0

            WideLabel {
                objectName: card.titleName + card.index
                text: card.title
                bold: true
                fit: true
                elide: Text.ElideMiddle
            }

            WideLabel {
                objectName: card.detailName + card.index
                visible: text !== ""
                text: card.detail
                size: Theme.small
                fit: true
                elide: Text.ElideRight
            }
        }
    }
}
