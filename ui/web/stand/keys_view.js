// The keys in the middle of the stand: the numbers, or whatever takes their place.

import { box, filled, key, part, twoLines } from "../kit/dom.js";
import { COLOURS, teamName, tr } from "../kit/words.js";
import { isHeldElsewhere, servingShift, stockOf } from "./gutter.js";
import { lotTotals } from "./prices.js";
import { stockText } from "./trade_text.js";

/** @import { Side } from "../snapshots.js" */
/** @import { Gutter } from "./gutter.js" */
/** @import { Situation } from "./situation.js" */
/** @import { StandPage } from "./stand.js" */

/** @param {StandPage} page @param {Situation} now */
export function keysPart(page, now) {
  const { mode } = now;
  if (now.pending.tools) return toolKeys(page, now);
  if (mode === "stopped") return stoppedPart(page, now);
  if (mode === "count") return countKeys(page, now);
  if (!now.chosen) return colourKeys(page, now);
  return box("keys doors", lotKeys(page, now, "buy"), lotKeys(page, now, "sell"));
}

/** @param {StandPage} page @param {Situation} now @param {Side} side */
function lotKeys(page, { offer, shown, stock, mode }, side) {
  const chosen = offer?.side === side ? offer.stones : 0;
  const totals = lotTotals(shown.ladder, side, stock);
  const off = mode !== "trade";
  const lot = (/** @type {number} */ total, /** @type {number} */ index) => {
    const name = `${side}${index + 1}`;
    const text = twoLines(index + 1, total ? `${total} G` : "–", `${name}Total`);
    return key(name, text, () => page.choose(side, index + 1), {
      class: chosen === index + 1 ? "chosen" : "",
      off: off || !total,
    });
  };
  const large = chosen > totals.length;
  return box(
    `lots door-${side}`,
    box("caption lines", side === "buy" ? tr("Child\nBUYS") : tr("The child\nSELLS")),
    totals.map(lot),
    key(`${side}More`, large ? chosen : tr("more"), () => page.askLot(side), {
      class: large ? "larger chosen" : "larger",
      off: off || !totals[totals.length - 1],
    }),
  );
}

/** @param {StandPage} page @param {Situation} now */
function countKeys(page, { stock }) {
  const step = (/** @type {number} */ by) => {
    const text = `${by < 0 ? "−" : "+"}${Math.abs(by)}`;
    return key(`count${text}`, text, () => page.setCount(page.now.stock + by));
  };
  const counted = key("counted", twoLines(stock, tr("type a number")), () => page.askCount(), { class: "counted" });
  return box("keys counting", step(-5), step(-1), counted, step(1), step(5));
}

/** @param {StandPage} page @param {Situation} now */
function colourKeys(page, now) {
  const state = (/** @type {Gutter} */ gutter) => {
    if (isHeldElsewhere(gutter)) return tr("on another device");
    return !servingShift(gutter) || gutter.doubt ? tr("please count") : stockText(gutter, stockOf(gutter));
  };
  const colourKey = (/** @type {Gutter} */ gutter) =>
    key(`tab_${gutter.colour}`, twoLines(now.name(gutter), state(gutter)), () => page.chooseColour(gutter.colour), {
      class: "shaded",
      style: filled(now.desk.looks[gutter.colour].shade),
      off: now.mode !== "colour",
    });
  return box("keys gutters", now.gutters.map(colourKey));
}

/** @param {StandPage} page @param {Situation} now */
function stoppedPart(page, { shown }) {
  const fate = shown.waits ? tr("Your trades are saved, and are still to be sent.") : tr("Your trades have arrived.");
  return box(
    "keys stopped",
    box({ name: "stopped", class: "card warning" }, `${fate} ${tr("Another device goes on.")}`),
    key("takeBack", tr("Take the gutter back …"), () => page.takeBack()),
  );
}

/** @param {StandPage} page @param {Situation} now */
function toolKeys(page, { mode, price, stock, till }) {
  return box(
    "keys tools",
    key("change", tr("Change"), () => page.askPaid(), { off: price === null }),
    key("budget", tr("For … gold"), () => page.askBudget(), {
      off: !(mode === "colour" || (mode === "trade" && stock > 0)),
    }),
    key("trades", tr("Trades"), () => page.showTrades()),
    key("recount", tr("Recount"), () => page.recount(), {
      off: mode === "count" || mode === "stopped",
    }),
    key("till", tr("Till %1", { 1: till.cash }), () => page.showTill(), { class: till.low ? "danger" : "" }),
  );
}

/** A small screen shows them only among the tools. @param {StandPage} page @param {Situation} now */
export function districtKeys(page, { desk, pending, mode }) {
  const districtKey = (/** @type {(typeof COLOURS)[number]} */ district) => {
    const text = part("span", "short", tr("for %1", { 1: teamName(desk.looks, district) }));
    return key(`district_${district}`, text, () => page.nameDistrict(district), {
      class: `striped${district === pending.district ? " chosen" : ""}`,
      style: filled(desk.looks[district].shade),
      off: mode !== "trade" && mode !== "colour",
    });
  };
  return box("districts", COLOURS.map(districtKey));
}
