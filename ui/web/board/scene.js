// Puts a scene's layers on the page, as ui/screens/parts/Scene.qml does. screens/show/scene.py describes its stage.

import { box, part } from "../kit/dom.js";

/** @import { Drawing, Layer, Move, Piece, Text } from "../snapshots.js" */
/** @typedef {{frame: string, parts: Record<string, string>}} Art */

const SMALLEST_SHARE = 0.1;
const BOUNCE = [1, 0.75, 0, 0.25, 0, 0.06, 0];

export class Stage {
  /** @param {Art} art */
  constructor(art) {
    this.art = art;
    /** @type {Map<string, string>} */
    this.images = new Map();
    /** @type {(Piece | Text)[]} */
    this.items = [];
    this.unit = 1;
    /** @type {WeakMap<Element, string>} */
    this.fitted = new WeakMap();
    /** @type {WeakMap<Element, string>} */
    this.played = new WeakMap();
  }

  /** @param {Layer[]} layers @param {number} width @param {number} height In pixels. */
  part(layers, width, height) {
    const before = this.images;
    this.images = new Map();
    this.unit = Math.min(width / 1920, height / 1080);
    this.items = layers.flatMap(({ pieces, texts }) => [...pieces, ...texts]);
    const high = Math.min(height, 1440 * this.unit);
    /** @param {Piece} piece */
    const piecePart = ({ area, drawing, move }) => {
      const name = drawing.box + drawing.markup;
      const image = before.get(name) ?? `url("data:image/svg+xml,${encodeURIComponent(this.svg(drawing))}")`;
      this.images.set(name, image);
      return box({ class: `item ${move?.style ?? ""}`, style: { ...this.placed(area), "background-image": image } });
    };
    /** @param {Text} words */
    const textPart = ({ area, text, size, ink, align, name, turn, move }) => {
      const style = { ...this.placed(area), color: ink, "text-align": align, "font-size": `${size * this.unit}px` };
      const inner = part("span", { name, style: { transform: turn ? `rotate(${turn}deg)` : "" } }, text);
      return box({ class: `item words ${move?.style ?? ""}`, style }, inner);
    };
    return box(
      { class: "scene", style: { width: `${1920 * this.unit}px`, height: `${high}px` } },
      layers.map(({ anchor, pieces, texts }) =>
        box(
          { style: { top: `${Math.round(anchor * (high - 1080 * this.unit))}px` } },
          box("", pieces.map(piecePart)),
          box("", texts.map(textPart)),
        ),
      ),
    );
  }

  /** @param {number[]} area */
  placed([x, y, width, height]) {
    const [left, top] = [x, y].map((side) => `${Math.round(side * this.unit)}px`);
    return { left, top, width: `${Math.ceil(width * this.unit)}px`, height: `${Math.ceil(height * this.unit)}px` };
  }

  /** A whole file, with the parts that the drawing needs. @param {Drawing} drawing */
  svg({ box, markup }) {
    const needed = new Set();
    /** @param {string} text */
    const gather = (text) => {
      for (const [, name] of text.matchAll(/href="#([\w-]+)"/g)) {
        if (!needed.has(this.art.parts[name])) needed.add(gather(this.art.parts[name]));
      }
      return text;
    };
    /** @type {Record<string, string>} */
    const fields = { markup: gather(markup), box: box.join(" "), parts: [...needed].join("") };
    return this.art.frame.replace(/\{(\w+)\}/g, (_, field) => fields[field]);
  }

  /** Fits and moves what has changed. @param {HTMLElement} root */
  drawn(root) {
    const still = matchMedia("(prefers-reduced-motion: reduce)").matches;
    /** @type {NodeListOf<HTMLElement>} */ (root.querySelectorAll(".item")).forEach((element, index) => {
      const item = this.items[index];
      if ("text" in item) this.fit(element, item.text);
      const move = still ? null : item.move;
      const playing = move ? JSON.stringify(move) + ("text" in item ? item.text : item.drawing.markup) : "";
      if ((this.played.get(element) ?? "") === playing) return;
      this.played.set(element, playing);
      for (const animation of element.getAnimations?.() ?? []) animation.cancel();
      if (move) this.play(element, move);
    });
  }

  /** @param {HTMLElement} words @param {string} text */
  fit(words, text) {
    const inner = /** @type {HTMLElement} */ (words.firstElementChild);
    const gist = [text, words.style.cssText, document.fonts.size].join();
    if (this.fitted.get(words) === gist) return;
    this.fitted.set(words, gist);
    for (let share = 1; share > SMALLEST_SHARE; share *= 0.95) {
      inner.style.fontSize = `${share}em`;
      if (inner.scrollWidth <= words.clientWidth + 1 && inner.offsetHeight <= words.clientHeight + 1) break;
    }
  }

  /** @param {HTMLElement} element @param {Move} move */
  play(element, { style, x, y, ms, delay_ms }) {
    /** @param {number} away */
    const at = (away) => ({
      transform: `translate(${x * away * this.unit}px, ${y * away * this.unit}px) rotate(${style === "fall" ? 540 * away : 0}deg)`,
    });
    const frames = {
      hop: BOUNCE.map(at),
      glide: [1, 0].map(at),
      fall: [1, 0].map(at),
      sway: [0, 1, 0].map(at),
      appear: [{ opacity: 0 }, { opacity: 1 }],
      pass: [{ opacity: 0 }, { opacity: 1, offset: 0.1 }, { opacity: 1, offset: 0.9 }, { opacity: 0 }],
    }[style];
    element.animate?.(frames, {
      duration: ms,
      delay: delay_ms,
      fill: "backwards",
      easing: style === "glide" ? "cubic-bezier(0.33, 1, 0.68, 1)" : "linear",
      iterations: style === "sway" ? Number.POSITIVE_INFINITY : 1,
    });
  }
}
