// What counts as a tap. Browsers send no click while another finger is on the glass, so each key follows its own
// pointer. A click serves the keyboard, screen readers, and a touch beside a key that the browser moves onto it.
//
// A finger that stays over a second, or while a later one taps, presses nothing. Tried with two fingers in Chromium
// and one pointer in WebKit.

import { keyAt } from "./dom.js";

const ECHO_MS = 350;
const NEAR_PX = 16;
const RESTING_MS = 1000;
const GLIDING_MS = 100;

/** @param {MouseEvent} one @param {MouseEvent} other */
function isNear(one, other) {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < NEAR_PX;
}

/**
 * Hands each tap to `act`, but not its echo: a finger that bounces on a key that books, or the second half of a
 * double tap that lands on whatever has appeared beneath it.
 * @param {HTMLElement} root
 * @param {(deed: () => unknown) => void} act
 */
export function hearTaps(root, act) {
  /** @type {{event: MouseEvent, name?: string} | null} */
  let last = null;
  /** @param {EventTarget | null} target @param {MouseEvent} event @param {boolean} pointed */
  const answer = (target, event, pointed) => {
    const { tap, off, once, name } = keyAt(target)?.traits ?? {};
    const soon = pointed && last && isNear(event, last.event) && event.timeStamp - last.event.timeStamp < ECHO_MS;
    if (!tap || off || (soon && (once || name !== last?.name))) return;
    last = { event, name };
    act(tap);
  };
  let followed = false;
  root.addEventListener("pointerdown", (down) => {
    followed = Boolean(keyAt(down.target));
  });
  followPointers(root, (element, up) => answer(element, up, true));
  root.addEventListener("click", (click) => {
    if (!(click.detail > 0 && followed)) answer(click.target, click, click.detail > 0);
  });
  // A key that is held down counts once.
  root.addEventListener("keydown", (press) => press.repeat && press.key === "Enter" && press.preventDefault());
}

/**
 * Reports a pointer that is lifted from the key that it came down on. It has only rested there if that took long,
 * or if a later finger has tapped meanwhile.
 * @param {HTMLElement} root
 * @param {(element: Element, up: PointerEvent) => void} lifted
 */
function followPointers(root, lifted) {
  /** @type {Map<number, {element: Element, name?: string, down: PointerEvent}>} */
  const presses = new Map();
  let swiped = false;
  let scrolledAt = 0;
  root.addEventListener("pointerdown", (down) => {
    const key = keyAt(down.target);
    const stopsList = swiped && down.timeStamp - scrolledAt < GLIDING_MS;
    swiped = false;
    presses.delete(down.pointerId);
    if (!key || key.traits.off || down.button || stopsList) return;
    presses.set(down.pointerId, { element: key.element, name: key.traits.name, down });
  });
  root.addEventListener("pointerup", (up) => {
    const press = presses.get(up.pointerId);
    presses.delete(up.pointerId);
    if (!press || up.timeStamp - press.down.timeStamp > RESTING_MS) return;
    const { element, name, down } = press;
    const stayed = isNear(up, down) || element.contains(document.elementFromPoint(up.clientX, up.clientY));
    if (!stayed || !element.isConnected || keyAt(element)?.traits.name !== name) return;
    for (const [id, other] of presses) {
      if (other.down.timeStamp < down.timeStamp || other.element === element) presses.delete(id);
    }
    lifted(element, up);
  });
  // The browser takes a pointer for itself when it begins to scroll.
  root.addEventListener("pointercancel", (cancel) => {
    presses.delete(cancel.pointerId);
    swiped = true;
  });
  const scrolled = (/** @type {Event} */ scroll) => {
    scrolledAt = scroll.timeStamp;
  };
  root.addEventListener("scroll", scrolled, true);
}
