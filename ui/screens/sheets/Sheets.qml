pragma ComponentBehavior: Bound
import QtQuick
import QtQuick.Layouts
import Kit
import "../parts"

Page {
    id: page

    ColumnLayout {
        anchors.fill: parent
        visible: !page.view.preview
        spacing: Theme.padding

        RowLayout {
            spacing: Theme.padding

            WideLabel {
                text: qsTr("Type a trade sheet or a building sheet into Excel or LibreOffice, with the headings as on the paper. You see what it does before it is booked.")
                size: Theme.small
            }

            Key {
                objectName: "go_typed_sheet"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Type in here")
                onTapped: page.vm.go("typed_sheet")
            }

            Key {
                objectName: "chooseSheet"
                Layout.preferredHeight: Theme.px(60)
                text: qsTr("Read a sheet")
                tone: "primary"
                onTapped: page.vm.choose_file()
            }
        }

        List {
            rows: page.view.imports
            empty: qsTr("No sheet has been booked yet.")

            delegate: ListRow {
                id: sheet

                tone: row.withdrawn ? "warning" : "plain"
                title: row.name
                detail: row.detail

                Key {
                    objectName: (sheet.row.withdrawn ? "restoreSheet" : "withdrawSheet") + sheet.index
                    text: sheet.row.withdrawn ? qsTr("Restore sheet") : qsTr("Withdraw sheet")
                    onTapped: sheet.row.withdrawn ? page.vm.restore(sheet.row.digest) : page.vm.withdraw(sheet.row.digest)
                }
            }
        }
    }

    SheetsPreview {
        anchors.fill: parent
        visible: !!page.view.preview
        vm: page.vm
        fromFile: page.view.from_file
        preview: page.view.preview ?? {
            name: "",
            problem: "",
            note: "",
            repeats: "",
            choice: null,
            parts: [],
            can_book: false
        }
    }
}
