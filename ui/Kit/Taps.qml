pragma Singleton
import QtQuick

// Tells a second tap from the echo of the first: the click that Windows sends after a touch, a finger that
// bounces on a key that books, or the second half of a double tap landing on whatever appeared beneath it.
QtObject {
    property real lastAt: 0
    property point lastPlace
    property Item lastKey
    property bool lastWasTouch: false

    signal held(bool down)

    function counts(key: Item, place: point, touch: bool, once: bool): bool {
        const now = Date.now();
        const close = Math.abs(now - lastAt) < 350 && Math.hypot(place.x - lastPlace.x, place.y - lastPlace.y) < Theme.px(16);
        if (close && (once || key !== lastKey || touch !== lastWasTouch))
            return false;
        lastAt = now;
        lastPlace = place;
        lastKey = key;
        lastWasTouch = touch;
        return true;
    }
}
