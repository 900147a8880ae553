import QtQuick

// Lines over minutes, each named at its end. A step is [minute, the first line's value, the second's, ...].
Canvas {
    property var steps: []
    property list<string> names
    property list<color> shades
    property real xMax: 90
    property real yMax: 16
    readonly property int size: Theme.tiny
    readonly property string drawn: JSON.stringify([steps, xMax, yMax, size])

    function tick(span: real, most: real): real {
        const power = Math.pow(10, Math.floor(Math.log10(Math.max(span / most, 1))));
        return [1, 2, 5, 10].map(n => n * power).find(step => span / step <= most) ?? 10 * power;
    }

    onDrawnChanged: requestPaint()
    onPaint: {
        const c = getContext("2d");
        c.reset();
        const left = size * 2.4, right = width - size * 4.2, top = size * 0.7, bottom = height - size * 1.6;
        const X = x => left + (right - left) * x / Math.max(xMax, 1);
        const Y = y => bottom - (bottom - top) * y / Math.max(yMax, 1);
        c.font = `${size}px "${Theme.font}"`;
        c.fillStyle = Theme.muted;
        c.textBaseline = "middle";
        c.textAlign = "right";
        const dy = tick(yMax, Math.max(2, (bottom - top) / size / 2));
        for (let y = 0; y <= yMax; y += dy)
            c.fillText(y, left - size / 2, Y(y));
        c.textAlign = "center";
        const dx = tick(xMax, Math.max(2, (right - left) / size / 3));
        for (let x = 0; x <= xMax; x += dx)
            c.fillText(x, X(x), bottom + size);
        c.textAlign = "left";
        c.fillText("min", right + size * 1.2, bottom + size);
        c.fillStyle = Theme.faint;
        for (let y = 0; y <= yMax; y += dy)
            c.fillRect(left, Math.round(Y(y)), right - left, 1);
        c.lineJoin = "round";
        c.lineCap = "round";
        c.fillStyle = Theme.muted;
        // The last line is the highest, so the names go from the top down.
        let free = top;
        for (let line = steps.length ? names.length : 0; line > 0; line--) {
            c.beginPath();
            steps.forEach((step, i) => i ? c.lineTo(X(step[0]), Y(step[line])) : c.moveTo(X(step[0]), Y(step[line])));
            c.strokeStyle = Theme.ink;
            c.lineWidth = size * 0.34;
            c.stroke();
            c.strokeStyle = shades[line - 1];
            c.lineWidth = size * 0.22;
            c.stroke();
            const last = steps[steps.length - 1], at = Math.min(Math.max(Y(last[line]), free), bottom - (line - 1) * size);
            free = at + size;
            c.fillText(names[line - 1], X(last[0]) + size / 2, at);
        }
    }
}
