// Questions that lie over a page. An answer that is refused keeps its dialog open.

import { box, key } from "../kit/dom.js";
import { tr } from "../kit/words.js";

/** @import { Child } from "../kit/dom.js" */
/** @import { Shell } from "./shell.js" */
/** @typedef {{text: string, choose: () => unknown, tone?: string}} Option */

/** @param {Shell} shell @param {() => unknown} answer */
function closing(shell, answer) {
  return async () => {
    const asked = shell.dialog;
    await answer();
    if (shell.dialog === asked) shell.dialog = null;
  };
}

/** Sideways, the keys stand beside the words. @param {string} title @param {Child[]} words @param {Child} keys */
function dialog(title, words, keys) {
  const heading = box({ name: "dialogTitle", class: "heading" }, title);
  return box({ name: "dialog", class: "veil" }, box("dialog", box("asking", heading, words), keys));
}

/** @param {Shell} shell @param {string} title @param {string | (() => string)} text @param {Option[]} options */
export function choice(shell, title, text, options) {
  const said = typeof text === "string" ? () => text : text;
  shell.dialog = () =>
    dialog(
      title,
      [said() && box({ name: "dialogText", class: "lines scrolls" }, said())],
      box(
        "answers",
        options.map((option, index) =>
          key(`option${index}`, option.text, closing(shell, option.choose), { class: option.tone, once: true }),
        ),
        key(
          "dialogCancel",
          options.length ? tr("Cancel") : tr("Close"),
          closing(shell, () => {}),
        ),
      ),
    );
}

/**
 * The first key replaces `initial`. `hint` is given 0 while nothing is typed.
 * @param {Shell} shell
 * @param {string} title
 * @param {(typed: number) => unknown} done
 * @param {{initial?: number, hint?: (typed: number) => string, longest?: number}} [options]
 */
export function keypad(shell, title, done, { initial, hint = () => "", longest = 5 } = {}) {
  let typed = String(initial ?? "");
  let replacing = true;
  /** @param {(before: string) => string} edit */
  const typing = (edit) => () => {
    typed = edit(typed).slice(0, longest);
    replacing = false;
  };
  /** @param {number} digit */
  const digitKey = (digit) =>
    key(
      `digit${digit}`,
      digit,
      typing((before) => `${replacing ? "" : before}${digit}`),
    );
  shell.dialog = () =>
    dialog(
      title,
      [
        box(
          "row",
          box({ name: "typed", class: "typed card" }, typed),
          key(
            "erase",
            "⌫",
            typing((before) => before.slice(0, -1)),
            { class: "narrow" },
          ),
        ),
        box({ name: "hint", class: "hint lines" }, hint(Number(typed))),
      ],
      box(
        "digits",
        [1, 2, 3, 4, 5, 6, 7, 8, 9].map(digitKey),
        key(
          "dialogCancel",
          tr("Cancel"),
          closing(shell, () => {}),
          { class: "small" },
        ),
        digitKey(0),
        key(
          "dialogAccept",
          tr("OK"),
          closing(shell, () => done(Number(typed))),
          {
            class: "primary",
            off: !typed,
            once: true,
          },
        ),
      ),
    );
}
