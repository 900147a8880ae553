// A gutter as the master last told it, with this phone's waiting entries laid over it.

/** @import { Desk } from "../journal/desk.js" */
/** @import { StandSnapshot as Gutter, Trade } from "../snapshots.js" */
/** @import { Written } from "../types.js" */

/** @type {WeakMap<Written[], Gutter>} */
const folded = new WeakMap();

/** @param {Desk} desk @returns {Gutter} */
export function gutterOf(desk) {
  const { waiting } = desk;
  let gutter = folded.get(waiting);
  if (!gutter) {
    gutter = /** @type {Gutter} */ (JSON.parse(JSON.stringify(desk.told("stand"))));
    for (const entry of waiting) {
      if (!("colour" in entry.event) || entry.event.colour === desk.seat.colour) take(gutter, entry);
    }
    folded.set(waiting, gutter);
  }
  return gutter;
}

/** @param {Gutter} gutter @param {Written} entry */
function take(gutter, { id, kind, event, wall_ms, game_ms }) {
  const { shifts } = gutter;
  if (kind === "ShiftOpened") {
    for (const replaced of event.replaces ?? []) if (shifts[replaced]) shifts[replaced].open = false;
    gutter.contested = Object.values(shifts).some((shift) => shift.open);
    shifts[id] = { open: true, stock: event.stock, previous: "", after_sheet: 0 };
    gutter.own_shift = id;
    gutter.count_wanted = false;
  } else if (kind === "TradeBooked") {
    const trade = { ...event, id, wall_ms, game_ms };
    gutter.trades.push(trade);
    move(gutter, trade, 1);
    if (shifts[trade.shift]) shifts[trade.shift].previous = id;
  } else if (kind === "TradeVoided") {
    const trade = gutter.trades.find((one) => one.id === event.trade && !one.void);
    if (trade) {
      trade.void = true;
      move(gutter, trade, -1);
    }
  } else if (kind === "TillToppedUp") {
    gutter.top_ups.push([id, event.gold]);
  } else if (kind === "TillCounted") {
    gutter.till_count = { gold: event.gold, telling: true };
  } else if (kind === "StepUndone") {
    gutter.top_ups = gutter.top_ups.filter(([topUp]) => topUp !== event.entry);
  }
  if (gutter.till_count && ["TradeBooked", "TillToppedUp"].includes(kind)) gutter.till_count.telling = false;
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
  return shift?.open ? shift : null;
}

/** @param {Gutter} gutter */
export function stockOf(gutter) {
  return Math.max(servingShift(gutter)?.stock ?? gutter.stock, 0);
}

/** What should lie in the till now. @param {Gutter} gutter */
export function cashOf(gutter) {
  return gutter.top_ups.reduce((cash, [, gold]) => cash + gold, gutter.till_float + gutter.till);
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
