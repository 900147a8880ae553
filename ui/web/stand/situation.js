// Where a stand is in its work. It follows screens/stand/situation.py.

import { colourName } from "../kit/words.js";
import { goldOwed, ownBox } from "./box.js";
import { guttersOf, isTakenOver, lastTrade, servingShift, stockOf } from "./gutter.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, Trade } from "../snapshots.js" */
/** @import { Quote } from "../types.js" */
/** @import { Gutter } from "./gutter.js" */

/**
 * What is chosen but not booked.
 * @typedef {object} Pending
 * @property {Colour} [colour] At a stand of several gutters.
 * @property {Quote} [offer]
 * @property {Colour} [district]
 * @property {boolean} [fresh] Nothing was tapped since the last booking or undo, so the helper may still be counting it out.
 * @property {number} [paid] For the offer, or else for the trade just booked.
 * @property {number} [counted] Set during a recount.
 * @property {boolean} [takingBack] The helper has decided to take the gutter back from another device.
 * @property {boolean} [late] Unlocks one trade after the end.
 * @property {boolean} [tools] The rarer keys lie in place of the numbers.
 */

/** @typedef {{gutter: Gutter, trade: Trade}} Booking */

/** Oldest first. @param {Booking[]} bookings */
export function inOrder(bookings) {
  return bookings.sort((one, other) => (one.trade.lamport ?? 0) - (other.trade.lamport ?? 0));
}

export class Situation {
  /** @param {Desk} desk @param {Pending} pending */
  constructor(desk, pending) {
    this.desk = desk;
    this.pending = pending;
    this.gutters = guttersOf(desk);
    this.shared = this.gutters.length > 1;
    /** The gutter of the next trade, once that is known. */
    this.chosen = this.gutters.find((gutter) => !this.shared || gutter.colour === pending.colour);
    this.inQuestion = this.chosen ? [this.chosen] : this.gutters;
  }

  /** The gutter on the ladder: between two trades that of the last, so that the helper can compare. */
  get shown() {
    return this.chosen ?? this.lastUsed;
  }

  get mode() {
    const { chosen, pending } = this;
    if (chosen && isTakenOver(chosen) && !pending.takingBack) return "stopped";
    if (chosen && (pending.counted !== undefined || !servingShift(chosen))) return "count";
    // The child who is being served when a doubt or the end comes may still have a change of mind.
    if (chosen?.doubt && !pending.offer) return "count";
    if (!pending.late && !pending.offer && this.desk.isStopped("trade")) return "ended";
    return chosen ? "trade" : "colour";
  }

  get offer() {
    return this.mode === "trade" ? this.pending.offer : undefined;
  }

  /** What a count should find: a level that was called out is newer than this stand's stock. */
  get expected() {
    return this.shown.called ?? stockOf(this.shown);
  }

  get stock() {
    return this.mode === "count" ? (this.pending.counted ?? this.expected) : stockOf(this.shown);
  }

  /** What undo takes back. */
  get lastTrade() {
    const lasts = this.inQuestion.flatMap((gutter) => {
      const trade = lastTrade(gutter);
      return trade ? [{ gutter, trade }] : [];
    });
    return inOrder(lasts).pop();
  }

  /** The gutter of the last count, trade or void. */
  get lastUsed() {
    const served = this.gutters.filter(servingShift).sort((a, b) => b.last_deed.lamport - a.last_deed.lamport);
    return served[0] ?? this.gutters[0];
  }

  /** The trade that was booked or voided last, until a count or the next child's trade begins. */
  get justDone() {
    const gutter = this.lastUsed;
    const trade = servingShift(gutter) && gutter.trades.find(({ id }) => id === gutter.last_deed.trade);
    return trade && !this.pending.offer && !(this.shared && this.chosen) ? { gutter, trade } : undefined;
  }

  get justBooked() {
    const done = this.justDone;
    return done && done.trade === this.lastTrade?.trade ? done : undefined;
  }

  get justUndone() {
    const done = this.justDone;
    return done?.trade.void ? done : undefined;
  }

  /** What change is worked out from: the purchase on the screen, or else the one just booked. */
  get price() {
    const { offer } = this;
    if (offer) return offer.side === "buy" ? offer.total : null;
    const last = this.mode === "count" ? undefined : this.justBooked?.trade;
    return last?.side === "buy" ? last.gold : null;
  }

  get till() {
    return ownBox(this.desk);
  }

  /** Between two children, a gutter whose gold must leave this stand's box. */
  get goldToHandOn() {
    return this.mode === "colour" ? this.gutters.find((gutter) => goldOwed(this.desk, gutter)) : undefined;
  }

  get canCancel() {
    const { offer, district, colour, counted, late, tools, takingBack } = this.pending;
    const recounting = counted !== undefined && servingShift(this.shown);
    return Boolean(offer || district || (this.shared && colour) || recounting || late || tools || takingBack);
  }

  /** Empty at a stand of one gutter, where it goes without saying. @param {Gutter} [gutter] */
  name(gutter) {
    return gutter && this.shared ? colourName(this.desk.looks, gutter.colour) : "";
  }
}
