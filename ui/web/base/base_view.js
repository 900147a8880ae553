// What a base shows: the instruction, its figures and its keys.

import { box, key, twoLines, upTo } from "../kit/dom.js";
import { tr } from "../kit/words.js";

/** @import { BasePage } from "./base.js" */

/** An instruction is green while it is fresh, and stays until the next tap. @param {BasePage} page */
function message(page) {
  const { base, standingTap: tap } = page;
  if (tap && page.serving()) return [tap.instruction, tap.booked, "good"];
  if (page.desk.isStopped("pay_row")) {
    const why = page.lastInstruction() || tr("Since the conch horn no rows are paid.");
    return [tr("The base is closed"), why, "warning"];
  }
  if (base.rows >= base.most_rows) return [tr("All slips are used up"), page.lastInstruction(), "warning"];
  if (tap) return [tap.instruction, tap.booked, ""];
  const kit = tr("Starting kit: {goods}", { goods: page.goodsText(base.kit) });
  return [tr("Tap once for each full row."), base.rows ? "" : kit, ""];
}

/** @param {BasePage} page */
export function baseView(page) {
  const { base } = page;
  const [headline, detail, tone] = message(page);
  const closed = page.desk.isStopped("pay_row");
  const booking = { off: closed, once: true };
  const left = Math.max(base.most_slips - base.slips, 0);
  return box(
    "base",
    box(
      { name: "message", class: `card message ${tone}` },
      box({ name: "headline", class: "headline" }, headline),
      box({ name: "detail" }, detail),
    ),
    box({ name: "slips", class: "strong" }, tr("Slips: {n} issued · {left} left", { n: base.slips, left })),
    box(
      "row",
      key("undo", tr("Undo"), () => page.undo(), { off: !base.steps.length }),
      closed
        ? key("late", tr("Add late"), () => page.addLate(), { class: "warning" })
        : key("issueSlip", tr("Issue a slip"), () => page.issueSlip(), booking),
    ),
    box({ name: "rows", class: "strong" }, tr("{n} of {most} rows paid", { n: base.rows, most: base.most_rows })),
    key("payRow", twoLines(tr("Row is full"), page.goodsText(base.reward)), () => page.payRows(1), {
      ...booking,
      class: "primary pay",
    }),
    box(
      "row several",
      upTo(base.most_at_once - 1).map((n) =>
        key(`payRows${n + 1}`, twoLines(n + 1, tr("rows")), () => page.payRows(n + 1), booking),
      ),
    ),
  );
}
