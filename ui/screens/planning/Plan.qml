pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit

Page {
    id: page

    component Line: WideLabel {
        fit: true
    }

    GapColumn {
        anchors.fill: parent

        Questions {
            view: page.view.questions
            vm: page.vm
        }

        WideLabel {
            Layout.margins: Theme.padding
            visible: page.view.devices.length > 0
            text: qsTr("What do the exchanges book on? You can change it for each of them afterwards.")
            size: Theme.large
            bold: true
        }

        Picks {
            Layout.fillHeight: true
            Layout.margins: Theme.padding
            Layout.topMargin: 0
            of: page.view.devices
            prefix: "device_"
            columns: Theme.upright ? 1 : 2
            size: Theme.huge
            onPicked: key => page.vm.choose_device(key)
        }

        MapAndCard {
            visible: !page.view.asking
            map: page.view.map
            progress: page.view.progress
            onPicked: key => page.vm.show_post(Number(key.replace("post", "")))

            Line {
                visible: page.view.things.length > 0
                text: qsTr("What to pack")
                bold: true
            }

            RowRepeater {
                rows: page.view.things

                RowLayout {
                    id: thing

                    required property int index
                    required property string json
                    readonly property var row: JSON.parse(json)

                    Layout.fillHeight: true
                    Layout.maximumHeight: Theme.px(80)
                    spacing: Theme.padding

                    Art {
                        Layout.preferredWidth: Theme.px(50)
                        Layout.preferredHeight: Theme.px(36)
                        drawing: thing.row.picture
                    }

                    ColumnLayout {
                        spacing: 0

                        Line {
                            objectName: "pack" + thing.index
                            text: thing.row.title
                            bold: true
                        }

                        Line {
                            objectName: "packDetail" + thing.index
                            text: thing.row.detail
                            size: Theme.tiny
                        }
                    }
                }
            }

            Line {
                objectName: "verdict"
                Layout.fillHeight: true
                Layout.preferredHeight: Theme.px(30)
                visible: page.view.things.length === 0 || page.view.remarks.length === 0
                text: page.view.verdict
                size: page.view.things.length > 0 ? Theme.tiny : Theme.normal
                wrapMode: Text.Wrap
            }

            Picks {
                of: page.view.remarks
                onPicked: key => page.vm.use(key)
            }
        }

        Picks {
            of: page.view.keys
            columns: Theme.upright ? 2 : 3
            keyHeight: Theme.px(56)
            onPicked: key => page.vm.use(key)
        }
    }
}
