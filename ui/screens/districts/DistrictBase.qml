pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.padding

        // As high as a signal's banner, so that this covers no key.
        Card {
            Layout.fillWidth: true
            Layout.preferredHeight: Theme.px(130)
            tone: page.view.tone

            Label {
                objectName: "headline"
                anchors.fill: parent
                anchors.margins: Theme.padding
                anchors.bottomMargin: detail.text ? Theme.px(44) : Theme.padding
                text: page.view.headline
                size: Theme.px(page.view.tone === "plain" ? 32 : 48)
                bold: true
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }

            Label {
                id: detail
                objectName: "detail"
                x: Theme.padding
                y: Theme.px(84)
                width: parent.width - 2 * x
                text: page.view.detail
                size: Theme.large
                fit: true
                horizontalAlignment: Text.AlignHCenter
            }
        }

        GridLayout {
            columns: Theme.upright ? 1 : 2
            columnSpacing: Theme.padding
            rowSpacing: Theme.padding

            GapColumn {
                Layout.preferredWidth: Theme.px(340)

                WideLabel {
                    objectName: "slips"
                    Layout.preferredWidth: 0
                    text: page.view.slips
                    bold: true
                    fit: true
                }

                Item {
                    id: pile
                    Layout.fillWidth: true
                    Layout.preferredHeight: Theme.px(38)

                    Repeater {
                        model: page.view.most_slips

                        Rectangle {
                            required property int index
                            readonly property bool inPile: index >= page.view.issued

                            x: Math.round(index * pile.width / page.view.most_slips)
                            width: Math.min(Theme.px(28), Math.round(pile.width / page.view.most_slips * 0.85))
                            height: pile.height
                            color: inPile ? page.view.shade : Theme.sand
                            border.color: inPile ? Theme.ink : Theme.faint
                        }
                    }
                }

                WideKey {
                    objectName: "issueSlip"
                    Layout.fillHeight: true
                    enabled: !page.view.closed
                    text: qsTr("Issue a slip")
                    size: Theme.large
                    once: true
                    onTapped: page.vm.issue_slip()
                }

                GapRow {
                    Layout.fillHeight: false

                    EqualKey {
                        objectName: "undo"
                        enabled: page.view.can_undo
                        text: qsTr("Undo")
                        onTapped: page.vm.undo()
                    }

                    EqualKey {
                        objectName: "late"
                        visible: page.view.closed
                        text: qsTr("Add late")
                        tone: "warning"
                        onTapped: page.vm.add_late()
                    }
                }
            }

            GapColumn {
                Layout.preferredWidth: Theme.px(540)

                Label {
                    objectName: "rows"
                    text: page.view.rows
                    bold: true
                }

                EqualKey {
                    objectName: "payRow"
                    Layout.fillHeight: true
                    enabled: !page.view.closed
                    text: qsTr("Row is full")
                    detail: page.view.reward
                    tone: "primary"
                    size: Theme.px(54)
                    detailSize: Theme.large
                    once: true
                    onTapped: page.vm.pay_rows(1)
                }

                GapRow {
                    Layout.fillHeight: false

                    Repeater {
                        model: page.view.most_at_once - 1

                        EqualKey {
                            required property int index

                            objectName: "payRows" + text
                            Layout.preferredHeight: Theme.px(72)
                            enabled: !page.view.closed
                            text: index + 2
                            detail: qsTr("rows")
                            size: Theme.huge
                            once: true
                            onTapped: page.vm.pay_rows(index + 2)
                        }
                    }
                }
            }
        }
    }
}
