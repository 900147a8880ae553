// A stand's gutters as the master last told them, with this phone's waiting entries laid over them.

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, StandSnapshot, Trade } from "../snapshots.js" */
/** @import { Written } from "../types.js" */

/**
 * `waits` is whether the master lacks any of its entries. `doubt` says why the gutter must be counted, by the rule in
 * rules/fold/holding.py, which only the master applies. `lost` marks a takeover that `shifts` does not show yet.
 * @typedef {StandSnapshot & {colour: Colour, waits: boolean, doubt?: string, lost?: boolean}} Gutter
 */

/** @type {WeakMap<Written[], Gutter[]>} */
const folded = new WeakMap();

/** All that the seat serves. @param {Desk} desk */
export function guttersOf(desk) {
  const { waiting } = desk;
  let gutters = folded.get(waiting);
  if (!gutters) {
    const first = /** @type {StandSnapshot} */ (JSON.parse(JSON.stringify(desk.told("stand"))));
    const told = Object.entries({ [desk.colour]: first, ...first.others });
    gutters = told.map(([colour, one]) => ({ ...one, colour: /** @type {Colour} */ (colour), waits: false }));
    for (const gutter of gutters) {
      for (const entry of waiting) {
        takeForCount(gutter, entry);
        if (!("colour" in entry.event) || entry.event.colour === gutter.colour) take(gutter, entry);
      }
      takeNews(gutter, desk.current.snapshot.shifts[gutter.own_shift]);
    }
    folded.set(waiting, gutters);
  }
  return gutters;
}

/** @param {Desk} desk @param {Colour} colour */
export function gutterOf(desk, colour) {
  return /** @type {Gutter} */ (guttersOf(desk).find((gutter) => gutter.colour === colour));
}

/** @param {Gutter} gutter @param {Written} entry */
function take(gutter, { id, kind, event, lamport, wall_ms, game_ms }) {
  gutter.waits ||= "shift" in event || kind === "ShiftOpened";
  if (kind === "ShiftOpened") {
    gutter.last_deed = { lamport, trade: "" };
    takeCount(gutter, id, event.stock, event.replaces ?? []);
  } else if (kind === "TradeBooked") {
    gutter.last_deed = { lamport, trade: id };
    const trade = { ...event, id, lamport, wall_ms, game_ms };
    gutter.trades.push(trade);
    move(gutter, trade, 1);
    if (gutter.shifts[trade.shift]) gutter.shifts[trade.shift].previous = id;
  } else if (kind === "TradeVoided") {
    gutter.last_deed = { lamport, trade: event.trade };
    const trade = gutter.trades.find((one) => one.id === event.trade && !one.void);
    if (trade) {
      trade.void = true;
      move(gutter, trade, -1);
    }
  } else if (kind === "TillToppedUp") {
    gutter.top_ups.push([id, event.gold]);
  } else if (kind === "StepUndone") {
    gutter.top_ups = gutter.top_ups.filter(([topUp]) => topUp !== event.entry);
  }
}

/** A recount that had not heard of a takeover does not win the gutter back. @param {Gutter} gutter @param {string} id @param {number} stock @param {string[]} replaces */
function takeCount(gutter, id, stock, replaces) {
  const { shifts } = gutter;
  const open = !(replaces.join() === gutter.own_shift && isTakenOver(gutter));
  for (const replaced of replaces) if (shifts[replaced]) shifts[replaced].open = false;
  gutter.left_open = [...gutter.left_open.filter((one) => !replaces.includes(one)), ...(open ? [] : [id])];
  shifts[id] = { open, stock, previous: "", after_sheet: 0 };
  gutter.own_shift = id;
  gutter.called = null;
}

/** The news may have come to another seat, and so be newer than this one's snapshot. @param {Gutter} gutter @param {string} [news] */
function takeNews(gutter, news) {
  if (!servingShift(gutter)) return;
  if (news === "taken_over") gutter.lost = true;
  else gutter.doubt = news;
}

/** The count of a box belongs to each of its gutters, and so does what outdates it. @param {Gutter} gutter @param {Written} entry */
function takeForCount(gutter, { id, kind, event }) {
  const count = gutter.till_count;
  if (kind === "TillCounted") {
    const colours = [event.colour, ...(event.others ?? [])];
    const fresh = { gold: event.gold, colours, traded_since: false, top_ups_since: [] };
    if (colours.includes(gutter.colour)) gutter.till_count = fresh;
  } else if (kind === "TradeBooked" && count?.colours.includes(event.colour)) {
    count.traded_since = true;
  } else if (kind === "TillToppedUp" && count?.colours.includes(event.colour)) {
    count.top_ups_since.push(id);
  } else if (kind === "StepUndone" && count) {
    count.top_ups_since = count.top_ups_since.filter((topUp) => topUp !== event.entry);
  }
}

/** @param {Gutter} gutter @param {Trade} trade @param {1 | -1} direction */
function move(gutter, trade, direction) {
  const sign = trade.side === "buy" ? direction : -direction;
  const shift = gutter.shifts[trade.shift];
  gutter.till += sign * trade.gold;
  if (shift && !trade.counted_over) shift.stock -= sign * trade.stones;
}

/** The shift that this phone prices from; null if it must count first. @param {Gutter} gutter */
export function servingShift(gutter) {
  const shift = gutter.shifts[gutter.own_shift];
  return shift?.open && !gutter.lost ? shift : null;
}

/** @param {Gutter} gutter */
export function isHeldElsewhere(gutter) {
  return !servingShift(gutter) && Object.values(gutter.shifts).some((shift) => shift.open);
}

/** Whether this phone has served the gutter, and another device goes on with it. @param {Gutter} gutter */
export function isTakenOver(gutter) {
  return Boolean(gutter.own_shift) && isHeldElsewhere(gutter);
}

/** @param {Gutter} gutter */
export function stockOf(gutter) {
  return Math.max(servingShift(gutter)?.stock ?? gutter.stock, 0);
}

/** What undo takes back: the latest tapped trade of the current shift that is not void. @param {Gutter} gutter */
export function lastTrade(gutter) {
  const latest = gutter.trades.filter((trade) => trade.shift === gutter.own_shift && !trade.void).pop();
  return latest && servingShift(gutter) && !latest.paper && !latest.counted_over ? latest : null;
}

/** Whether stones change hands: only if nobody has counted the gutter since. @param {Gutter} gutter @param {Trade} trade */
export function voidMovesStock(gutter, trade) {
  return Boolean(gutter.shifts[trade.shift]?.open) && !trade.counted_over;
}
