import QtQuick

// An array as a model that changes in place, so that a refresh neither drops a tap nor moves a list.
// A delegate says: required property string json; readonly property var row: JSON.parse(json)
ListModel {
    property var of: []
    // What the rows hold. Reading them back from the model would make an object for each.
    property var held: []

    onOfChanged: {
        const before = held, rows = of.map(row => JSON.stringify(row));
        held = rows;
        if (count > rows.length)
            remove(rows.length, count - rows.length);
        rows.forEach((json, index) => {
            if (index >= before.length)
                append({
                    json: json
                });
            else if (before[index] !== json)
                setProperty(index, "json", json);
        });
    }
}
