pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "balance"

Page {
    id: page

    readonly property string tab: view.tab
    readonly property bool running: view.progress !== null
    readonly property bool played: view.results.some(result => result)

    component Tab: Key {
        required property string name

        objectName: "tab_" + name
        Layout.fillWidth: true
        selected: page.tab === name
        onTapped: page.vm.show_tab(name)
    }

    ColumnLayout {
        anchors.fill: parent
        spacing: Theme.gap

        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gap

            Tab {
                name: "settings"
                text: qsTr("Settings")
            }

            Tab {
                name: "figures"
                text: qsTr("Figures")
            }

            Tab {
                name: "charts"
                text: qsTr("Charts")
            }

            Key {
                objectName: "guesses"
                Layout.fillWidth: true
                text: qsTr("Guessed or measured")
                onTapped: page.vm.show_guesses()
            }
        }

        Item {
            Layout.fillWidth: true
            Layout.fillHeight: true

            Settings {
                anchors.fill: parent
                visible: page.tab === "settings"
                rows: page.view.rows
                onEdit: (key, column) => page.vm.edit(key, column)
            }

            Figures {
                anchors.fill: parent
                visible: page.tab === "figures" && page.played
                results: page.view.results
            }

            Loader {
                anchors.fill: parent
                active: page.tab === "charts" && page.played
                sourceComponent: Charts {
                    results: page.view.results
                }
            }

            Label {
                objectName: "nothingYet"
                anchors.fill: parent
                visible: page.tab !== "settings" && !page.played && !page.running
                text: qsTr("Tap “Simulate” to try these settings.")
                size: Theme.large
                horizontalAlignment: Text.AlignHCenter
            }
        }

        Label {
            objectName: "caveat"
            Layout.fillWidth: true
            text: page.view.caveat
            size: Theme.small
            color: Theme.muted
        }

        RowLayout {
            uniformCellSizes: true
            spacing: Theme.gap

            Key {
                objectName: "games"
                Layout.fillWidth: true
                text: qsTr("Games: %1").arg(page.view.games)
                onTapped: page.vm.ask_games()
            }

            Key {
                objectName: "simulate"
                Layout.fillWidth: true
                once: true
                tone: page.running ? "warning" : "primary"
                text: page.running ? qsTr("Stop (%1 %)").arg(page.view.progress) : qsTr("Simulate")
                onTapped: page.running ? page.vm.stop() : page.vm.simulate()

                Rectangle {
                    x: Theme.gap
                    y: parent.height - height - Theme.px(4)
                    width: (parent.width - 2 * x) * (page.view.progress ?? 0) / 100
                    height: Theme.px(5)
                    color: Theme.ink
                }
            }

            Repeater {
                model: 2

                Key {
                    required property int index

                    objectName: "create" + "AB"[index]
                    Layout.fillWidth: true
                    enabled: index < page.view.results.length
                    text: qsTr("Create game from %1").arg("AB"[index])
                    onTapped: page.vm.create_game(index)
                }
            }
        }
    }
}
