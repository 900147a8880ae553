// Commands at a stand. Each writes the entries that desk/trading.py would.

import { colourName, Refusal } from "../kit/words.js";
import { ownBox } from "./box.js";
import { gutterOf, lastTrade, servingShift, stockOf, voidMovesStock } from "./gutter.js";
import { checkStock, quote } from "./prices.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour } from "../snapshots.js" */
/** @import { Quote } from "../types.js" */

/** Takes the gutter over, or recounts it. @param {Desk} desk @param {Colour} colour @param {number} stock */
export function openShift(desk, colour, stock) {
  return desk.write((add) => {
    const { ladder, shifts, left_open, seen } = gutterOf(desk, colour);
    checkStock(ladder, stock);
    const open = [...left_open, ...Object.keys(shifts).filter((id) => shifts[id].open)];
    add("ShiftOpened", { colour, stock, replaces: open.slice(-ladder.most_replaced), seen });
  });
}

/**
 * `shown` is the quote on the screen: if the stock has moved since, as by a second tab, nothing is booked.
 * @param {Desk} desk
 * @param {Colour} colour
 * @param {Quote} shown
 * @param {{district?: Colour | null, late?: boolean}} [marks]
 */
export function bookTrade(desk, colour, shown, { district, late = false } = {}) {
  return desk.write((add) => {
    const gutter = gutterOf(desk, colour);
    const shift = servingShift(gutter);
    if (!shift) throw new Refusal("count_needed", { colour: colourName(desk.looks, colour) });
    const { side, stones, total, lines, stock_before } = quote(
      gutter.ladder,
      shown.side,
      stockOf(gutter),
      shown.stones,
    );
    if (stock_before !== shown.stock_before || total !== shown.total) throw new Refusal("price_changed");
    const { previous, after_sheet } = shift;
    const lot = { side, stones, gold: total, stock_before, lines };
    const marks = { district, late: desk.isLate("trade", late) };
    add("TradeBooked", { colour, shift: gutter.own_shift, ...lot, previous, ...marks, after_sheet });
  });
}

/** @param {Desk} desk @param {Colour} colour @param {string} id */
export function voidTrade(desk, colour, id) {
  return desk.write((add) => {
    const gutter = gutterOf(desk, colour);
    const trade = gutter.trades.find((one) => one.id === id);
    if (!trade) throw new Refusal("trade_unknown");
    if (trade.void) throw new Refusal("already_void");
    const { stock, after_sheet } = gutter.shifts[trade.shift] ?? { stock: 0, after_sheet: 0 };
    if (trade.side === "sell" && voidMovesStock(gutter, trade) && trade.stones > stock) {
      throw new Refusal("stones_gone", { stock: Math.max(stock, 0), stones: trade.stones });
    }
    add("TradeVoided", { colour, shift: trade.shift, trade: id, after_sheet });
  });
}

/** For the last trade: it is voided and booked again. @param {Desk} desk @param {Colour} colour @param {string} id @param {Colour} district */
export function nameDistrict(desk, colour, id, district) {
  return desk.write((add) => {
    const gutter = gutterOf(desk, colour);
    const trade = lastTrade(gutter);
    if (trade?.id !== id) throw new Refusal("trade_unknown");
    const { shift, side, stones, gold, lines, late } = trade;
    const { stock, previous, after_sheet } = gutter.shifts[shift];
    const place = { colour, shift, after_sheet };
    const stock_before = stock + (side === "buy" ? stones : -stones);
    add("TradeVoided", { ...place, trade: id });
    add("TradeBooked", { ...place, side, stones, gold, stock_before, lines, previous, district, late }, trade.game_ms);
  });
}

/** @param {Desk} desk @param {Colour} colour */
export function noteGoldHanded(desk, colour) {
  return desk.remember(() => ({
    gold_handed: { ...desk.store.local.gold_handed, [colour]: gutterOf(desk, colour).own_shift },
  }));
}

/** @param {Desk} desk @param {"TillToppedUp" | "TillCounted"} kind @param {number} gold */
export function writeTill(desk, kind, gold) {
  return desk.write((add) => {
    const [colour, ...others] = ownBox(desk).colours;
    const [least, most] = [kind === "TillCounted" ? 0 : 1, gutterOf(desk, colour).ladder.most_gold];
    if (gold < least || gold > most) throw new Refusal("gold_out_of_range", { least, most });
    add(kind, { colour, gold, ...(kind === "TillCounted" && others.length > 0 && { others }) });
  });
}
