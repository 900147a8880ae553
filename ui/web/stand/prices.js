// Adds up the prices that the master has tabled. No formula lives here.

import { upTo } from "../kit/dom.js";
import { Refusal } from "../kit/words.js";

/** @import { Ladder, Side } from "../snapshots.js" */
/** @import { Lines, Quote } from "../types.js" */

/** Beyond the end of a table, its last figure holds. @param {number[]} table @param {number} index */
export function figure(table, index) {
  return table[Math.min(index, table.length - 1)];
}

/** The price of each stone of a lot, in the order charged. @param {Ladder} ladder @param {Side} side @param {number} stock @param {number} stones */
function prices(ladder, side, stock, stones) {
  return upTo(stones).map((nth) => figure(ladder.prices[side], side === "buy" ? stock - nth + 1 : stock + nth));
}

/** @param {Ladder} ladder @param {number} stock */
export function checkStock(ladder, stock) {
  if (stock > ladder.most_stock) throw new Refusal("stock_out_of_range", { stock, most: ladder.most_stock });
}

/** @param {Ladder} ladder @param {Side} side @param {number} stock @param {number} stones @returns {Quote} */
export function quote(ladder, side, stock, stones) {
  checkStock(ladder, stock);
  const most = ladder.most_stones;
  if (stones < 1 || stones > most) throw new Refusal("lot_out_of_range", { stones, most });
  if (side === "buy" && stones > stock) {
    throw stock ? new Refusal("too_few_stones", { stock, stones }) : new Refusal("gutter_empty");
  }
  /** @type {Lines} */
  const lines = [];
  let total = 0;
  for (const price of prices(ladder, side, stock, stones)) {
    total += price;
    if (lines[lines.length - 1]?.[0] === price) lines[lines.length - 1][1] += 1;
    else lines.push([price, 1]);
  }
  return { side, stones, total, lines, stock_before: stock, stock_after: stock + (side === "buy" ? -stones : stones) };
}

/** What each lot with a key comes to; 0 for one that the gutter does not hold. @param {Ladder} ladder @param {Side} side @param {number} stock */
export function lotTotals(ladder, side, stock) {
  return upTo(ladder.lot_keys).map((n) => (side === "buy" && n > stock ? 0 : quote(ladder, side, stock, n).total));
}

/** How many stones `gold` buys. @param {Ladder} ladder @param {number} stock @param {number} gold */
export function affordable(ladder, stock, gold) {
  let left = gold;
  return prices(ladder, "buy", stock, Math.min(stock, ladder.most_stones)).filter((price) => {
    left -= price;
    return left >= 0;
  }).length;
}

/** @param {Ladder} ladder @param {number} expected @param {number} counted */
export function isUnusualCount(ladder, expected, counted) {
  return Math.abs(counted - expected) > ladder.largest_usual_lot;
}

/** What is allowed, but more likely a slip of the finger. @param {Ladder} ladder @param {Quote} offer @param {number} cash */
export function caution(ladder, offer, cash) {
  if (offer.stones > ladder.largest_usual_lot) return "unusual_lot";
  return offer.side === "sell" && offer.total > cash ? "till_short" : null;
}
