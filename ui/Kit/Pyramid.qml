import QtQuick

// The product's face: the twin temple.
Art {
    implicitWidth: implicitHeight * 1.5
    implicitHeight: Theme.px(80)
    drawing: ({
            box: [-313, -407, 626, 410],
            markup: Theme.part("temple")
        })
}
