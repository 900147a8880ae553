// The two lines that tell the helper what to do now.

import { teamName, tr } from "../kit/words.js";
import { cashOf, servingShift } from "./gutter.js";
import { caution } from "./prices.js";
import { bookedText, changeText, instruction, linesText } from "./trade_text.js";

/** @import { Quote } from "../types.js" */
/** @import { StandPage } from "./stand.js" */
/** @typedef {[headline: string, detail: string, tone?: string]} Panel */

/** @param {StandPage} page @returns {Panel} */
export function panelOf(page) {
  const { mode, pending, gutter, price } = page;
  if (mode === "count") return countPanel(page);
  if (pending.offer) return offerPanel(page, pending.offer);
  if (mode === "ended") return [tr("The end: no more trading"), tr("Count the gutter and the till."), "warning"];
  const booked = bookedText(gutter);
  if (pending.paid !== undefined && price !== null) return [changeText(price, pending.paid), booked, "good"];
  if (pending.district) {
    const name = teamName(page.desk.looks, pending.district);
    return [tr("Next child: district {name}", { name }), tr("Tap a number, then book."), "warning"];
  }
  if (gutter.count_wanted) {
    return [tr("The master asks for a recount"), tr("Tap Recount as soon as there is a gap."), "warning"];
  }
  if (gutter.contested) {
    const detail = tr("Nothing is lost. Recount on the device that is to go on.");
    return [tr("A second device has served this gutter"), detail, "warning"];
  }
  if (cashOf(gutter) < gutter.till_low) return [tr("Till low: ask for more gold"), booked && `✓ ${booked}`, "warning"];
  if (booked) return [`✓ ${booked}`, tr("Next, please: tap a number."), "good"];
  return [tr("How many stones?"), page.stock ? tr("Tap a number, then book.") : tr("Only selling is possible now.")];
}

/** @param {StandPage} page @param {Quote} offer @returns {Panel} */
function offerPanel({ gutter, pending, desk }, offer) {
  const headline = instruction(offer.side, offer.stones, offer.total);
  const odd = caution(gutter.ladder, offer, cashOf(gutter));
  if (odd === "unusual_lot") {
    return [headline, tr("Really {n} stones? That is unusually many.", { n: offer.stones }), "warning"];
  }
  if (odd) return [headline, tr("The till holds only {gold} gold!", { gold: cashOf(gutter) }), "warning"];
  const parts = [
    `${linesText(offer.lines)} = ${offer.total}`,
    pending.paid === undefined
      ? tr("{stock} remain", { stock: offer.stock_after })
      : changeText(offer.total, pending.paid),
    desk.isStopped("trade") && tr("marked late"),
  ];
  return [headline, parts.filter(Boolean).join(" · "), `${offer.side}ing`];
}

/** @param {StandPage} page @returns {Panel} */
function countPanel({ gutter }) {
  if (!servingShift(gutter) && Object.values(gutter.shifts).some((shift) => shift.open)) {
    return [tr("Another device has this gutter"), tr("To take it over here, count the stones."), "warning"];
  }
  return [tr("How many stones are in the gutter?"), tr("Count them, then set the number.")];
}
