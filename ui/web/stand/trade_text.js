// Trades, said as what the helper does.

import { clockText, goldText, stonesText, tr } from "../kit/words.js";
import { voidMovesStock } from "./gutter.js";
import { figure } from "./prices.js";

/** @import { Side, Trade } from "../snapshots.js" */
/** @import { Lines } from "../types.js" */
/** @import { Gutter } from "./gutter.js" */

/** `name` is that of the stones' colour, where a phone serves several. @param {number} stones @param {string} name */
function stonesOf(stones, name) {
  return name ? `${stonesText(stones)} (${name})` : stonesText(stones);
}

/** @param {string} name @param {string} text */
export function named(name, text) {
  return name ? `${name}: ${text}` : text;
}

/** @param {Gutter} gutter @param {number} stock */
export function stockText({ ladder }, stock) {
  return tr("{stones} · rate {rate}", { stones: stonesText(stock), rate: figure(ladder.rates, stock) });
}

/** @param {Side} side @param {number} stones @param {number} gold */
export function instruction(side, stones, gold, name = "") {
  const pair = [goldText(gold), stonesOf(stones, name)];
  const [take, give] = side === "buy" ? pair : pair.reverse();
  return tr("Take {take}, give {give}", { take, give });
}

/** @param {Pick<Trade, "side" | "stones" | "gold">} trade */
export function summary({ side, stones, gold }, name = "") {
  const deal = side === "buy" ? tr("Purchase") : tr("Sale");
  return tr("{side}: {stones} for {gold}", { side: deal, stones: stonesOf(stones, name), gold: goldText(gold) });
}

/** What voiding the trade asks of the helper. @param {Gutter} gutter @param {Trade} trade */
export function handBack(gutter, trade, name = "") {
  if (!voidMovesStock(gutter, trade)) {
    return tr("The gutter has been counted since, so the stock stays. The till changes by {change:+} gold.", {
      change: trade.side === "buy" ? -trade.gold : trade.gold,
    });
  }
  const pair = [goldText(trade.gold), stonesOf(trade.stones, name)];
  const [give, take] = trade.side === "buy" ? pair : pair.reverse();
  return tr("Give back {give}, take back {take}", { give, take });
}

/** @param {Lines} lines */
export function linesText(lines) {
  return lines.map(([price, stones]) => `${stones}×${price}`).join(" + ");
}

/** @param {number} total @param {number} paid */
export function changeText(total, paid) {
  if (paid < total) return tr("{gold} gold short", { gold: total - paid });
  return tr("Change from {paid}: {gold} gold", { paid, gold: paid - total });
}

/** The game time, or without a game clock the time of day. @param {Trade} trade */
export function when({ game_ms, wall_ms }) {
  return game_ms === null
    ? new Date(wall_ms).toTimeString().slice(0, 5)
    : tr("Min. {time}", { time: clockText(game_ms) });
}
