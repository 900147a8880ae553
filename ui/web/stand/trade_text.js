// Trades, said as what the helper does.

import { clockText, goldText, stonesText, tr } from "../kit/words.js";
import { lastTrade, voidMovesStock } from "./gutter.js";

/** @import { StandSnapshot as Gutter, Side, Trade } from "../snapshots.js" */
/** @import { Lines } from "../types.js" */

/** @param {Side} side @param {number} stones @param {number} gold */
export function instruction(side, stones, gold) {
  const pair = [goldText(gold), stonesText(stones)];
  const [take, give] = side === "buy" ? pair : pair.reverse();
  return tr("Take {take}, give {give}", { take, give });
}

/** @param {Gutter} gutter */
export function bookedText(gutter) {
  const last = lastTrade(gutter);
  return last ? tr("Booked: {what}", { what: instruction(last.side, last.stones, last.gold) }) : "";
}

/** @param {Pick<Trade, "side" | "stones" | "gold">} trade */
export function summary({ side, stones, gold }) {
  const name = side === "buy" ? tr("Purchase") : tr("Sale");
  return tr("{side}: {stones} for {gold}", { side: name, stones: stonesText(stones), gold: goldText(gold) });
}

/** What voiding the trade asks of the helper. @param {Gutter} gutter @param {Trade} trade */
export function handBack(gutter, trade) {
  if (!voidMovesStock(gutter, trade)) {
    return tr("The gutter has been counted since, so the stock stays. The till changes by {change:+} gold.", {
      change: trade.side === "buy" ? -trade.gold : trade.gold,
    });
  }
  const pair = [goldText(trade.gold), stonesText(trade.stones)];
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
