// The board. The master draws every scene, so this only puts boxes and texts on the screen and runs the clock.

import { timeLeft } from "../frame/signals.js";
import { box, key, part } from "../kit/dom.js";
import { clockText, tr } from "../kit/words.js";

/** @import { Shell } from "../frame/shell.js" */
/** @typedef {[x: number, y: number, width: number, height: number]} Area On a stage of 160 x 100 units. */
/** @typedef {{area: Area, fill: string, edge: string, bend: number}} Box */
/** @typedef {{area: Area, text: string, size: number, ink: string, align: string, name: string}} Text */
/** @typedef {{boxes: Box[], texts: Text[]}} Scene */

const EVERY_MS = 400;
const SMALLEST_SHARE = 0.15;

/** @param {Area} area */
function placed([x, y, width, height]) {
  return { left: `${x / 1.6}%`, top: `${y}%`, width: `${width / 1.6}%`, height: `${height}%` };
}

/** @param {Scene} scene @param {string} [time] What its texts say instead. */
function scenePart({ boxes, texts }, time) {
  const shapes = boxes.map(({ area, fill, edge, bend }) =>
    box({ class: edge && "edged", style: { ...placed(area), background: fill, color: edge, "--bend": bend } }),
  );
  const words = texts.map(({ area, text, size, ink, align, name }) => {
    const style = { ...placed(area), color: ink, "text-align": align, "--size": size };
    return box({ class: "words", style }, part("span", { name }, time ?? text));
  });
  return box("scene", box("", shapes), box("", words));
}

export class BoardPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.bare = true;
    /** @type {WeakMap<Element, string>} */
    this.fitted = new WeakMap();
    shell.link.everyMs = EVERY_MS;
  }

  view() {
    const { desk, link } = this.shell;
    const { scene, clock, countdown, countdown_ms } = desk.told("board");
    const left = timeLeft(desk);
    const counting = desk.reading?.running && desk.reading.confirmed && left > 0 && left <= countdown_ms;
    const whole = () => document.documentElement.requestFullscreen().catch(() => {});
    return box(
      "board",
      scenePart(scene),
      counting ? scenePart(countdown, String(left / 1000)) : scenePart(clock, clockText(left)),
      link.failures > 0 &&
        !link.inReach &&
        box({ name: "stale", class: "stale warning" }, `${tr("No connection")}: ${tr("not up to date")}`),
      document.fullscreenEnabled &&
        !document.fullscreenElement &&
        key("fullScreen", tr("Full screen"), whole, { class: "primary" }),
    );
  }

  /** Shrinks each text that has changed until it fits its box. */
  drawn() {
    for (const words of /** @type {NodeListOf<HTMLElement>} */ (this.shell.root.querySelectorAll(".words"))) {
      const inner = /** @type {HTMLElement} */ (words.firstElementChild);
      const gist = [inner.textContent, words.style.cssText, innerWidth, innerHeight].join();
      if (this.fitted.get(words) === gist) continue;
      this.fitted.set(words, gist);
      for (let share = 1; share > SMALLEST_SHARE; share *= 0.93) {
        inner.style.fontSize = `${share}em`;
        if (inner.scrollWidth <= words.clientWidth + 1 && inner.offsetHeight <= words.clientHeight + 1) break;
      }
    }
  }
}
