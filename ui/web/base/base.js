// A district's base: one tap for the rows that a child has finished.

import { box, key, twoLines, upTo } from "../kit/dom.js";
import { goldText, Refusal, stonesText, teamName, tr } from "../kit/words.js";
import { lastTap, stepOf, undone, undoSteps } from "../journal/steps.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Desk } from "../journal/desk.js" */
/** @import { BaseSnapshot as Base } from "../snapshots.js" */
/** @import { Goods } from "../types.js" */

/** The base as the master last told it, with this phone's waiting entries. @param {Desk} desk @returns {Base} */
export function baseOf(desk) {
  const told = desk.told("base");
  const own = desk
    .waitingOf("RowPaid", "SlipIssued")
    .filter(({ event }) => event.district === desk.seat.colour)
    .map(stepOf);
  const gone = undone(desk);
  const steps = [...told.steps, ...own].filter((step) => !gone.has(step.id));
  const more = (/** @type {string} */ kind) =>
    steps.filter((step) => step.kind === kind).length - told.steps.filter((step) => step.kind === kind).length;
  return { ...told, steps, rows: told.rows + more("RowPaid"), slips: told.slips + more("SlipIssued") };
}

export class BasePage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    this.district = shell.desk.colour;
    this.live = true;
    this.tapped = { id: "", at: 0 };
  }

  get team() {
    return teamName(this.desk.looks, this.district);
  }

  /** What the last tap booked, while the helper is taken to be counting it out. */
  get fresh() {
    const { steps, handing_out_ms } = baseOf(this.desk);
    const isFresh =
      steps[steps.length - 1]?.id === this.tapped.id && performance.now() - this.tapped.at < handing_out_ms;
    return isFresh ? lastTap(steps) : [];
  }

  serving() {
    return this.fresh.length > 0;
  }

  /** @param {Goods} goods */
  goodsText([stones, gold], times = 1) {
    return tr("{stones} ({name}) and {gold}", {
      stones: stonesText(stones * times),
      name: this.team,
      gold: goldText(gold * times),
    });
  }

  /** @param {Base} base */
  message({ rows, slips, most_rows, reward, kit }) {
    const { fresh } = this;
    if (fresh[0]?.kind === "SlipIssued")
      return [tr("Hand out a new slip"), tr("Slip {n} is booked.", { n: slips }), "good"];
    if (fresh.length) {
      const booked = fresh[1] ? tr("{n} rows are booked.", { n: fresh.length }) : tr("Row {n} is booked.", { n: rows });
      return [tr("Give {goods}", { goods: this.goodsText(reward, fresh.length) }), booked, "good"];
    }
    if (this.desk.isStopped("pay_row")) {
      return [tr("The base is closed"), tr("Since the conch horn no rows are paid."), "warning"];
    }
    if (rows >= most_rows) return [tr("All slips are used up"), "", "warning"];
    return [
      tr("Tap once for each full row."),
      rows ? "" : tr("Starting kit: {goods}", { goods: this.goodsText(kit) }),
      "",
    ];
  }

  view() {
    const base = baseOf(this.desk);
    const [headline, detail, tone] = this.message(base);
    const closed = this.desk.isStopped("pay_row");
    const booking = { off: closed, once: true };
    const left = Math.max(base.most_slips - base.slips, 0);
    return box(
      "base",
      box(
        `card message ${tone}`,
        box({ name: "headline", class: "headline" }, headline),
        box({ name: "detail" }, detail),
      ),
      box({ name: "slips", class: "strong" }, tr("Slips: {n} issued · {left} left", { n: base.slips, left })),
      box(
        "row",
        key("undo", tr("Undo"), () => this.undo(), { off: !base.steps.length }),
        closed
          ? key("late", tr("Add late"), () => this.askLate(), { class: "warning" })
          : key("issueSlip", tr("Issue a slip"), () => this.issueSlip(), booking),
      ),
      box({ name: "rows", class: "strong" }, tr("{n} of {most} rows paid", { n: base.rows, most: base.most_rows })),
      key("payRow", twoLines(tr("Row is full"), this.goodsText(base.reward)), () => this.payRows(1), {
        ...booking,
        class: "primary pay",
      }),
      box(
        "row several",
        upTo(base.most_at_once - 1).map((n) =>
          key(`payRows${n + 1}`, twoLines(n + 1, tr("rows")), () => this.payRows(n + 1), booking),
        ),
      ),
    );
  }

  /** @param {Parameters<Desk["write"]>[0]} decide */
  async book(decide) {
    this.tapped = { id: await this.desk.write(decide), at: performance.now() };
  }

  /** @param {number} rows */
  payRows(rows, deliberate = false) {
    const { desk, district } = this;
    return this.book((add) => {
      const base = baseOf(desk);
      if (base.rows + rows > base.most_rows)
        throw new Refusal("no_rows_left", { district: this.team, most: base.most_rows });
      const late = desk.isLate("pay_row", deliberate);
      for (const row of upTo(rows)) add("RowPaid", { district, late, same_tap: row > 1 });
    });
  }

  issueSlip() {
    return this.book((add) => {
      const { slips, most_slips } = baseOf(this.desk);
      if (slips >= most_slips) throw new Refusal("no_slips_left", { district: this.team, most: most_slips });
      this.desk.isLate("pay_row", false);
      add("SlipIssued", { district: this.district });
    });
  }

  askLate() {
    const text = tr("Only if the child was here before the horn. The master sees it as late.");
    this.shell.confirm(tr("Add a late row?"), text, tr("Book late"), () => this.payRows(1, true));
  }

  undo() {
    const { steps, reward } = baseOf(this.desk);
    const last = lastTap(steps);
    const rows = last[1] ? tr("This undoes the last {n} rows.", { n: last.length }) : tr("This undoes the last row.");
    const [title, text] =
      last[0].kind === "RowPaid"
        ? [tr("Take back {goods}", { goods: this.goodsText(reward, last.length) }), rows]
        : [tr("Take back the slip"), tr("This undoes the last slip.")];
    this.shell.confirm(
      title,
      text,
      tr("Undo"),
      () =>
        undoSteps(
          this.desk,
          last.map((step) => step.id),
        ),
      "danger",
    );
  }
}
