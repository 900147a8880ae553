// A gutter as a stepped price ladder, closed end on the left.

import { box, filled, upTo } from "../kit/dom.js";
import { figure } from "./prices.js";

/** @import { Situation } from "./situation.js" */
/** @import { StandPage } from "./stand.js" */

/** @param {StandPage} page @param {Situation} now */
export function ladderPart(page, { shown, stock, desk, mode, offer }) {
  const { zones, zone_size, rates, prices } = shown.ladder;
  const [low, high] = offer ? [offer.stock_before, offer.stock_after].sort((a, b) => a - b) : [0, 0];
  const rate = figure(rates, stock);
  // On a phone a place is too small to choose a lot by, or to hold its price.
  const large = innerWidth >= 720 && innerHeight >= 600;
  const touchable = mode === "count" || (mode === "trade" && large);
  const place = (/** @type {number} */ at) => {
    const chosen = offer && at > low && at <= high;
    const tap = touchable ? () => page.touchPlace(at) : undefined;
    if (chosen) return box({ class: "place chosen", tap }, large && figure(prices[offer.side], at));
    // As on the printed mat, the top place of a zone says how many stones lie up to there.
    const numbered = at % zone_size === 0 && (large || mode === "count");
    return box({ class: `place${at <= stock ? " stone" : ""}${numbered ? " numbered" : ""}`, tap }, numbered && at);
  };
  const zone = (/** @type {number} */ nth) => {
    const label = rates[nth * zone_size];
    const places = upTo(zone_size).map((at) => place((nth - 1) * zone_size + at));
    return box(
      { class: "zone", style: { "--step": (nth - 1) / zones } },
      box(label === rate ? "label rate" : "label", label),
      box("places", places),
    );
  };
  const tub = stock - zones * zone_size;
  const style = { ...filled(desk.looks[shown.colour].shade), "--zones": Math.max(zones, 16) };
  return box({ name: "ladder", class: "ladder", style }, upTo(zones).map(zone), tub > 0 && box("tub", `+${tub}`));
}
