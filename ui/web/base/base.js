// A district's base: one tap for the rows that a child has finished. It behaves as district_base.py does.

import { choice, keypad } from "../frame/dialogs.js";
import { lastTap, undoSteps } from "../journal/steps.js";
import { goldText, stonesText, teamName, tr } from "../kit/words.js";
import { baseView } from "./base_view.js";
import { baseOf, issueSlip, payRows } from "./rows.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Goods } from "../types.js" */
/** @typedef {{entry: string, at: number, instruction: string, booked: string}} Tap `entry` is the last that it booked. */

export class BasePage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    this.live = true;
    /** @type {Tap | null} */
    this.tap = null;
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return baseView(this);
  }

  get base() {
    return baseOf(this.desk);
  }

  /** This page's last tap, unless it was undone. */
  get standingTap() {
    return this.base.steps.some((step) => step.id === this.tap?.entry) ? this.tap : null;
  }

  serving() {
    const tap = this.standingTap;
    return tap !== null && performance.now() - tap.at < this.base.handing_out_ms;
  }

  pauseKeys() {
    return [];
  }

  lastInstruction() {
    const tap = this.standingTap;
    return tap ? tr("Booked: {what}", { what: tap.instruction }) : "";
  }

  /** @param {Goods} goods */
  goodsText([stones, gold], times = 1) {
    return tr("{stones} ({name}) and {gold}", {
      stones: stonesText(stones * times),
      name: teamName(this.desk.looks, this.desk.colour),
      gold: goldText(gold * times),
    });
  }

  /** @param {number} rows */
  async payRows(rows, deliberate = false) {
    this.tap = null; // After a refusal, the instruction for the child before would be carried out again.
    const entry = await payRows(this.desk, rows, deliberate);
    const { reward, rows: paid } = this.base;
    const booked = rows > 1 ? tr("{n} rows are booked.", { n: rows }) : tr("Row {n} is booked.", { n: paid });
    const instruction = tr("Give {goods}", { goods: this.goodsText(reward, rows) });
    this.tap = { entry, at: performance.now(), instruction, booked };
  }

  async issueSlip(deliberate = false) {
    this.tap = null;
    const entry = await issueSlip(this.desk, deliberate);
    const booked = tr("Slip {n} is booked.", { n: this.base.slips });
    const instruction = deliberate ? tr("The slip is entered") : tr("Hand out a new slip");
    this.tap = { entry, at: performance.now(), instruction, booked };
  }

  addLate() {
    const text = tr("Only if the child was here before the horn. The master sees it as late.");
    choice(this.shell, tr("What is still to be entered?"), text, [
      { text: tr("A full row"), choose: () => this.payRows(1, true), tone: "primary" },
      { text: tr("Several rows"), choose: () => this.askLateRows(), tone: "primary" },
      { text: tr("A slip that was handed out"), choose: () => this.issueSlip(true), tone: "primary" },
    ]);
  }

  askLateRows() {
    keypad(this.shell, tr("How many full rows?"), (rows) => rows && this.payRows(rows, true), { longest: 2 });
  }

  undo() {
    const { steps, reward } = this.base;
    const last = lastTap(steps);
    const rows = last[1] ? tr("This undoes the last {n} rows.", { n: last.length }) : tr("This undoes the last row.");
    const [title, text] =
      last[0].kind === "RowPaid"
        ? [tr("Take back {goods}", { goods: this.goodsText(reward, last.length) }), rows]
        : [tr("Take back the slip"), tr("This undoes the last slip.")];
    this.shell.confirm(title, text, tr("Undo"), () => undoSteps(this.desk, last), "danger");
  }
}
