import QtQuick

// Lines over time. `series` is [{name, shade, points: [[x, y], ...]}]; each line is named at its end.
Canvas {
    id: chart

    property var series: []
    property real xMax: 90
    property real yMax: 16
    property real yMin: 0
    property string xUnit
    property bool stepped: true
    property bool axes: true
    property int size: Theme.tiny
    property color textColor: Theme.muted
    readonly property string drawn: JSON.stringify([series, xMax, yMin, yMax, xUnit, size])

    function tick(span: real, most: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(Math.max(span / most, 1))));
        return [1, 2, 5, 10].map(n => n * power).find(step => span / step <= most) ?? 10 * power;
    }

    onDrawnChanged: requestPaint()
    onPaint: {
        const c = getContext("2d");
        c.reset();
        const left = axes ? size * 2.4 : size / 3, right = width - (axes ? size * 4.2 : size / 3);
        const top = size * 0.7, bottom = height - (axes ? size * 1.6 : size / 3);
        const X = x => left + (right - left) * x / Math.max(xMax, 1);
        const Y = y => bottom - (bottom - top) * (y - yMin) / Math.max(yMax - yMin, 1);
        c.font = `${size}px "${Theme.font}"`;
        c.fillStyle = textColor;
        c.textBaseline = "middle";
        if (axes) {
            c.textAlign = "right";
            const dy = tick(yMax - yMin, Math.max(2, (bottom - top) / size / 2));
            for (let y = Math.ceil(yMin / dy) * dy; y <= yMax; y += dy)
                c.fillText(y, left - size / 2, Y(y));
            c.textAlign = "center";
            const dx = tick(xMax, Math.max(2, (right - left) / size / 3));
            for (let x = 0; x <= xMax; x += dx)
                c.fillText(x, X(x), bottom + size);
            c.textAlign = "left";
            c.fillText(xUnit, right + size * 1.2, bottom + size);
            c.fillStyle = Theme.faint;
            for (let y = Math.ceil(yMin / dy) * dy; y <= yMax; y += dy)
                c.fillRect(left, Math.round(Y(y)), right - left, 1);
        }
        c.lineJoin = "round";
        c.lineCap = "round";
        const lines = series.filter(line => line.points.length);
        for (const line of lines) {
            c.beginPath();
            line.points.forEach(([x, y], i) => {
                if (i && stepped)
                    c.lineTo(X(x), Y(line.points[i - 1][1]));
                i ? c.lineTo(X(x), Y(y)) : c.moveTo(X(x), Y(y));
            });
            // A dark casing keeps yellow and white visible.
            c.strokeStyle = Theme.ink;
            c.lineWidth = size * 0.34;
            c.stroke();
            c.strokeStyle = line.shade;
            c.lineWidth = size * 0.22;
            c.stroke();
        }
        c.fillStyle = textColor;
        let free = top;
        const ends = lines.map(line => [line.name, ...line.points[line.points.length - 1]]).sort((a, b) => b[2] - a[2]);
        ends.forEach(([name, x, y], i) => {
            const at = Math.min(Math.max(Y(y), free), bottom - (ends.length - 1 - i) * size);
            free = at + size;
            if (axes)
                c.fillText(name, X(x) + size / 2, at);
        });
    }
}
