// The large panel: what the helper's hands must do now. It follows screens/stand/panel.py.

import { goldText, teamName, tr } from "../kit/words.js";
import { goldOwed } from "./box.js";
import { isHeldElsewhere, isTakenOver, voidMovesStock } from "./gutter.js";
import { caution } from "./prices.js";
import { changeText, handBack, instruction, linesText, named } from "./trade_text.js";

/** @import { Quote } from "../types.js" */
/** @import { Gutter } from "./gutter.js" */
/** @import { Situation } from "./situation.js" */
/** @typedef {[headline: string, detail: string, tone?: string]} Panel */

/** @param {Situation} now @returns {Panel} */
export function panelOf(now) {
  const { mode, offer } = now;
  if (mode === "stopped") return stopped(now);
  if (mode === "count") return counting(now);
  if (mode === "ended") {
    const onward = stillCountingOut(now) || tr("Under More: count the gutter and the till.");
    return [tr("The end: no more trading"), onward, "warning"];
  }
  return offer ? offering(now, offer) : (warning(now) ?? idle(now));
}

/** From what the helper has typed, or else from the next ten. @param {Situation} now */
export function changeDue(now) {
  const { price, shown } = now;
  const { paid, fresh } = now.pending;
  if (price === null) return "";
  if (paid !== undefined) return changeText(price, paid);
  // The panel no longer names that trade.
  if (!now.offer && !fresh && (now.mode === "ended" || warning(now))) return "";
  const coin = shown.ladder.large_coin;
  return price % coin ? changeText(price, Math.ceil(price / coin) * coin) : "";
}

/** What the last tap on the large key, or the last undo, asked of the helper. @param {Situation} now */
export function lastInstruction(now) {
  const done = now.justUndone ?? now.justBooked;
  if (!done) return "";
  const { gutter, trade } = done;
  if (trade.void) return `${tr("Undone")}: ${handBack(gutter, trade, now.name(gutter))}`;
  return tr("Booked: {what}", { what: instruction(trade.side, trade.stones, trade.gold, now.name(gutter)) });
}

/** @param {Quote} offer */
export function unbookedText(offer) {
  return tr("NOT booked: {what}", { what: instruction(offer.side, offer.stones, offer.total) });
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
  const { lines } = offer;
  const gapped = `${linesText(lines.slice(0, 2))} + … + ${linesText(lines.slice(-1))}`;
  const sum = `${lines.length <= ladder.most_itemised ? linesText(lines) : gapped} = ${offer.total}`;
  const odd = caution(ladder, offer, cash);
  if (!odd)
    return [headline, joined(sum, tr("{stock} remain", { stock: offer.stock_after }), late), `door-${offer.side}`];
  const warning =
    odd === "unusual_lot"
      ? tr("Really {n} stones? That is unusually many.", { n: offer.stones })
      : tr("The till holds only {gold} gold!", { gold: cash });
  return [headline, joined(warning, sum, late), "warning"];
}

/** @param {Situation} now */
function nextStep(now) {
  return now.chosen ? tr("Tap a number, then book.") : tr("Tap a colour, a number, then book.");
}

/** For beneath a headline that has pushed the last booking or undo aside. @param {Situation} now */
function stillCountingOut(now) {
  if (!now.pending.fresh) return "";
  return now.justBooked ? `✓ ${lastInstruction(now)}` : lastInstruction(now);
}

/** @param {Gutter} gutter */
function doubtText({ doubt }) {
  if (doubt === "two_devices") return tr("A second device has served this gutter");
  if (doubt === "asked") return tr("The master asks for a recount");
  return doubt === "late_trades" ? tr("Bookings have arrived late") : tr("There was trading on paper");
}

/** @param {number} gold */
function owedText(gold) {
  if (gold < 0) return tr("Fetch {gold} from the device that took over", { gold: goldText(-gold) });
  return gold ? tr("Hand {gold} to the device that took over", { gold: goldText(gold) }) : "";
}

/** @param {Situation} now @returns {Panel | null} */
function warning(now) {
  const { goldToHandOn, pending } = now;
  if (pending.district) {
    const name = teamName(now.desk.looks, pending.district);
    return [tr("Next child: district {name}", { name }), nextStep(now), "warning"];
  }
  if (goldToHandOn) {
    const detail = stillCountingOut(now) || tr("That is this gutter's share of your box.");
    return [named(now.name(goldToHandOn), owedText(goldOwed(now.desk, goldToHandOn))), detail, "warning"];
  }
  if (now.gutters.every(isTakenOver)) return [tr("Stop trading here"), tr("Another device goes on."), "warning"];
  const doubted = now.inQuestion.find((gutter) => gutter.doubt);
  if (!doubted) return null;
  const detail = stillCountingOut(now) || tr("Tap its colour, and count the stones.");
  return [named(now.name(doubted), doubtText(doubted)), detail, "warning"];
}

/** @param {Situation} now @returns {Panel} */
function idle(now) {
  const { justUndone, till } = now;
  const low = till.low && tr("Till low: ask for more gold");
  const onward = low || (now.shared ? tr("Next, please: tap a colour.") : tr("Next, please: tap a number."));
  // It invites a look at the gutter that the last trade went to.
  const stock = now.shared && named(now.name(now.shown), tr("now {stock}", { stock: now.stock }));
  if (now.justBooked) return [`✓ ${lastInstruction(now)}`, joined(stock, onward), low ? "warning" : "good"];
  if (justUndone) {
    const { gutter, trade } = justUndone;
    const deed = handBack(gutter, trade, now.name(gutter));
    if (!voidMovesStock(gutter, trade)) return [tr("Undone"), deed, "warning"];
    return [deed, joined(tr("Undone"), stock, low), "warning"];
  }
  if (low) return [low, nextStep(now), "warning"];
  if (now.chosen) {
    const hint = now.stock ? nextStep(now) : tr("Only selling is possible now.");
    return [named(now.name(now.chosen), tr("How many stones?")), hint];
  }
  const uncounted = now.gutters.some((gutter) => !gutter.own_shift && till.colours.includes(gutter.colour));
  return uncounted ? [tr("First count each gutter"), tr("Tap its colour.")] : [tr("Which colour?"), nextStep(now)];
}

/** @param {Situation} now @returns {Panel} */
function counting(now) {
  const { shown } = now;
  const name = now.name(now.chosen);
  if (isHeldElsewhere(shown)) {
    const headline = named(name, tr("Another device has this gutter"));
    return [headline, tr("To take it over here, count the stones."), "warning"];
  }
  if (shown.doubt) {
    const advice = shown.doubt === "two_devices" && tr("Count only if the stones are with you.");
    const detail = joined(stillCountingOut(now), doubtText(shown), advice);
    return [named(name, tr("Count the stones in the gutter")), detail, "warning"];
  }
  return [named(name, tr("How many stones are in the gutter?")), tr("Count them, then set the number.")];
}

/** @param {Situation} now @returns {Panel} */
function stopped(now) {
  const { offer } = now.pending;
  const detail = offer ? unbookedText(offer) : owedText(goldOwed(now.desk, now.shown));
  return [named(now.name(now.chosen), tr("Stop trading here")), detail, "warning"];
}
