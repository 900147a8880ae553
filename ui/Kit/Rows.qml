import QtQuick

// An array as a model that changes in place, so that a refresh neither drops a tap nor moves a list.
// A delegate says: required property string json; readonly property var row: JSON.parse(json)
ListModel {
    property var of: []

    onOfChanged: {
        if (count > of.length)
            remove(of.length, count - of.length);
        for (let i = 0; i < of.length; i++) {
            const json = JSON.stringify(of[i]);
            if (i >= count)
                append({
                    json: json
                });
            else if (get(i).json !== json)
                setProperty(i, "json", json);
        }
    }
}
