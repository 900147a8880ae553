// A stand's till: what should be in it, top-ups and the closing count.

import { keypad } from "../frame/dialogs.js";
import { box, key } from "../kit/dom.js";
import { colourNames, goldText, tr } from "../kit/words.js";
import { ownBox } from "./box.js";
import { writeTill } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */

/** @param {ReturnType<typeof ownBox>} till */
function countText({ counted, difference: off }) {
  if (counted === undefined) return "";
  const text = tr("Last counted: {gold}", { gold: goldText(counted) });
  if (off === null) return text;
  const verdict = off < 0 ? tr("{n} too few", { n: -off }) : tr("{n} too many", { n: off });
  return `${text} · ${off ? verdict : tr("It adds up")}`;
}

export class TillPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  title() {
    return tr("Till {name}", { name: colourNames(this.desk.looks, ownBox(this.desk).colours) });
  }

  view() {
    const { shell, desk } = this;
    const till = ownBox(desk);
    const tone = till.low || till.difference ? "warning" : "good";
    const signed = (/** @type {number} */ gold) => `${gold < 0 ? "−" : "+"}${Math.abs(gold)}`;
    const lines = [
      [tr("Float at the start"), till.atStart],
      [tr("Topped up"), signed(till.toppedUp)],
      [tr("Taken minus paid out"), signed(till.taken)],
    ];
    /** @param {string} title @param {"TillToppedUp" | "TillCounted"} kind */
    const asking = (title, kind) => () => keypad(shell, title, (gold) => writeTill(desk, kind, gold));
    return box(
      "list",
      box(
        `card ${tone}`,
        lines.map(([name, gold]) => box("row", box("grow", name), gold)),
        box({ name: "cash", class: `heading ${tone}` }, tr("The till should hold %1", { 1: goldText(till.cash) })),
        box({ name: "lastCount" }, countText(till)),
      ),
      key("topUp", tr("Top up"), asking(tr("How much gold goes into the till?"), "TillToppedUp"), { class: "primary" }),
      key("countTill", tr("Count the till"), asking(tr("How much gold is in the till?"), "TillCounted")),
      key("undoTopUp", tr("Undo top-up"), () => this.undoTopUp(), { off: !till.topUps.length }),
    );
  }

  undoTopUp() {
    const [entry, gold] = ownBox(this.desk).topUps.slice(-1)[0];
    const undo = () => this.desk.write((add) => void add("StepUndone", { entry }));
    this.shell.confirm(tr("Undo the top-up of {gold}?", { gold: goldText(gold) }), "", tr("Undo"), undo, "danger");
  }
}
