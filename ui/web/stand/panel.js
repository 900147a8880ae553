// The lines that tell the helper what to do now. They follow screens/stand/panel.py.

import { goldText, teamName, tr } from "../kit/words.js";
import { boxOf } from "./box.js";
import { isHeldElsewhere, isTakenOver } from "./gutter.js";
import { caution } from "./prices.js";
import { changeText, instruction, linesText, named } from "./trade_text.js";

/** @import { Quote } from "../types.js" */
/** @import { Situation } from "./situation.js" */
/** @typedef {[headline: string, detail: string, tone?: string]} Panel */

/** @param {Situation} now @returns {Panel} */
export function panelOf(now) {
  const { mode, offer } = now;
  if (mode === "stopped") return stopped(now);
  if (mode === "count") return counting(now);
  if (mode === "ended") {
    return [tr("The end: no more trading"), tr("Under More: count the gutter and the till."), "warning"];
  }
  return offer ? offering(now, offer) : (warning(now) ?? idle(now));
}

/** From what the helper has typed, or else from the next ten. @param {Situation} now */
export function changeDue({ price, pending: { paid }, shown }) {
  if (price === null) return "";
  if (paid !== undefined) return changeText(price, paid);
  const coin = shown.ladder.large_coin;
  return price % coin ? changeText(price, Math.ceil(price / coin) * coin) : "";
}

/** @param {Situation} now */
export function bookedText(now) {
  if (!now.lastTrade) return "";
  const { gutter, trade } = now.lastTrade;
  return tr("Booked: {what}", { what: instruction(trade.side, trade.stones, trade.gold, now.name(gutter)) });
}

/** @param {...(string | false)} parts */
function joined(...parts) {
  return parts.filter(Boolean).join(" · ");
}

/** @param {Situation} now @param {Quote} offer @returns {Panel} */
function offering(now, offer) {
  const { ladder } = now.shown;
  const { cash } = now.till;
  const headline = instruction(offer.side, offer.stones, offer.total, now.name(now.chosen));
  const late = now.desk.isStopped("trade") && tr("marked late");
  const odd = caution(ladder, offer, cash);
  if (odd === "unusual_lot") {
    return [headline, joined(tr("Really {n} stones? That is unusually many.", { n: offer.stones }), late), "warning"];
  }
  if (odd) return [headline, joined(tr("The till holds only {gold} gold!", { gold: cash }), late), "warning"];
  const items = offer.lines.length <= ladder.most_itemised && `${linesText(offer.lines)} = ${offer.total}`;
  return [headline, joined(items, tr("{stock} remain", { stock: offer.stock_after }), late), `door-${offer.side}`];
}

/** Invites a look at the gutter that the last trade went to. @param {Situation} now */
function stockNow(now) {
  return now.shared && named(now.name(now.shown), tr("now {stock}", { stock: now.stock }));
}

/** @param {Situation} now */
function nextStep(now) {
  return now.chosen ? tr("Tap a number, then book.") : tr("Tap a colour, a number, then book.");
}

/** @param {Situation} now @returns {Panel | null} */
function warning(now) {
  const { inDoubt, pending } = now;
  if (pending.district) {
    const name = teamName(now.desk.looks, pending.district);
    return [tr("Next child: district {name}", { name }), nextStep(now), "warning"];
  }
  if (inDoubt) {
    const [headline, detail] = inDoubt.count_wanted
      ? [tr("The master asks for a recount"), tr("Tap More and Recount as soon as there is a gap.")]
      : [tr("A second device has served this gutter"), tr("Nothing is lost. Recount on the device that is to go on.")];
    return [named(now.name(inDoubt), headline), detail, "warning"];
  }
  if (now.gutters.every(isTakenOver)) return [tr("Stop trading here"), tr("Another device goes on."), "warning"];
  if (!now.till.low) return null;
  const booked = now.justBooked ? joined(`✓ ${bookedText(now)}`, stockNow(now)) : nextStep(now);
  return [tr("Till low: ask for more gold"), booked, "warning"];
}

/** @param {Situation} now @returns {Panel} */
function idle(now) {
  if (now.justBooked) {
    const onward = now.shared ? tr("Next, please: tap a colour.") : tr("Next, please: tap a number.");
    return [`✓ ${bookedText(now)}`, joined(stockNow(now), onward), "good"];
  }
  if (now.chosen) {
    const hint = now.stock ? nextStep(now) : tr("Only selling is possible now.");
    return [named(now.name(now.chosen), tr("How many stones?")), hint];
  }
  if (now.gutters.some((gutter) => !gutter.own_shift)) return [tr("First count each gutter"), tr("Tap its colour.")];
  return [tr("Which colour?"), nextStep(now)];
}

/** @param {Situation} now @returns {Panel} */
function counting(now) {
  const name = now.name(now.chosen);
  if (isHeldElsewhere(now.shown)) {
    const headline = named(name, tr("Another device has this gutter"));
    return [headline, tr("To take it over here, count the stones."), "warning"];
  }
  return [named(name, tr("How many stones are in the gutter?")), tr("Count them, then set the number.")];
}

/** @param {Situation} now @returns {Panel} */
function stopped(now) {
  const { offer } = now.pending;
  const headline = named(now.name(now.chosen), tr("Stop trading here"));
  if (offer) {
    return [
      headline,
      tr("NOT booked: {what}", { what: instruction(offer.side, offer.stones, offer.total) }),
      "warning",
    ];
  }
  const gold = goldText(boxOf([now.shown]).cash).replace("-", "−");
  const split = !now.till.colours.includes(now.shown.colour);
  return [headline, split ? tr("{gold} from your box go with this gutter.", { gold }) : "", "warning"];
}
