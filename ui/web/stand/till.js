// A stand's till: what should be in it, top-ups and the closing count.

import { keypad } from "../frame/dialogs.js";
import { box, key } from "../kit/dom.js";
import { goldText, tr } from "../kit/words.js";
import { cashOf, gutterOf } from "./gutter.js";
import { writeTill } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { StandSnapshot as Gutter } from "../snapshots.js" */

/** @param {Gutter} gutter */
function countText(gutter) {
  if (!gutter.till_count) return "";
  const { gold, telling } = gutter.till_count;
  const text = tr("Last counted: {gold}", { gold: goldText(gold) });
  const off = gold - cashOf(gutter);
  const verdict = off < 0 ? tr("{n} too few", { n: -off }) : tr("{n} too many", { n: off });
  return telling ? `${text} · ${off ? verdict : tr("It adds up")}` : text;
}

export class TillPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  view() {
    const { shell, desk } = this;
    const gutter = gutterOf(desk);
    const cash = cashOf(gutter);
    const signed = (/** @type {number} */ gold) => `${gold < 0 ? "−" : "+"}${Math.abs(gold)}`;
    const lines = [
      [tr("Float at the start"), gutter.till_float],
      [tr("Topped up"), signed(cash - gutter.till - gutter.till_float)],
      [tr("Taken minus paid out"), signed(gutter.till)],
    ];
    /** @param {string} title @param {"TillToppedUp" | "TillCounted"} kind */
    const asking = (title, kind) => () => keypad(shell, title, (gold) => writeTill(desk, kind, gold));
    return box(
      "list",
      box(
        `card${cash < gutter.till_low ? " warning" : ""}`,
        lines.map(([name, gold]) => box("row", box("grow", name), gold)),
        box({ name: "cash", class: "heading" }, tr("The till should hold %1", { 1: goldText(cash) })),
        box({ name: "lastCount" }, countText(gutter)),
      ),
      key("topUp", tr("Top up"), asking(tr("How much gold goes into the till?"), "TillToppedUp"), { class: "primary" }),
      key("countTill", tr("Count the till"), asking(tr("How much gold is in the till?"), "TillCounted")),
      key("undoTopUp", tr("Undo top-up"), () => this.undoTopUp(), { off: !gutter.top_ups.length }),
    );
  }

  undoTopUp() {
    const [entry, gold] = gutterOf(this.desk).top_ups.slice(-1)[0];
    const undo = () => this.desk.write((add) => void add("StepUndone", { entry }));
    this.shell.confirm(tr("Undo the top-up of {gold}?", { gold: goldText(gold) }), "", tr("Undo"), undo, "danger");
  }
}
