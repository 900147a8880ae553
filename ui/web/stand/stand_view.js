// The stand's screen. Nothing on it moves between the two taps of a trade.

import { box, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, stonesText, teamName, tr } from "../kit/words.js";
import { cashOf, lastTrade, servingShift } from "./gutter.js";
import { panelOf } from "./panel.js";
import { figure, lotTotals } from "./prices.js";

/** @import { Side } from "../snapshots.js" */
/** @import { StandPage } from "./stand.js" */

const isWide = () => innerWidth >= 720;
const isRoomy = () => innerHeight >= 640 || isWide();

/** @param {StandPage} page */
export function standView(page) {
  const [headline, detail, tone = ""] = panelOf(page);
  const counting = page.mode === "count";
  return box(
    "stand",
    ladderPart(page),
    box("keys", counting ? countKeys(page) : [lotKeys(page, "buy"), lotKeys(page, "sell")]),
    box(
      `panel card ${tone}`,
      box({ name: "headline", class: `headline${headline.length > 31 ? " long" : ""}` }, headline),
      box({ name: "detail", class: "detail" }, detail),
    ),
    actionKeys(page),
    toolKeys(page),
    isRoomy() && districtKeys(page),
  );
}

/** @param {StandPage} page */
function ladderPart(page) {
  const { gutter, stock, desk, mode } = page;
  const { zones, zone_size, rates, prices } = gutter.ladder;
  const { offer } = page.pending;
  const [low, high] = offer ? [offer.stock_before, offer.stock_after].sort((a, b) => a - b) : [0, 0];
  const rate = figure(rates, stock);
  // On a phone a place is too small to choose a lot by.
  const touchable = mode === "count" || (mode === "trade" && isWide());
  const place = (/** @type {number} */ at) => {
    const chosen = offer && at > low && at <= high;
    const tap = touchable ? () => page.touchPlace(at) : undefined;
    const look = chosen ? "chosen" : at <= stock ? "stone" : "";
    return box({ class: `place ${look}`, tap }, chosen && isWide() && figure(prices[offer.side], at));
  };
  const zone = (/** @type {number} */ nth) => {
    const label = rates[nth * zone_size];
    const height = 100 - (32 * (nth - 1)) / zones;
    return box(
      { class: "zone", style: { height: `${height}%` } },
      box(label === rate ? "label rate" : "label", label),
      box(
        { class: "places", style: { height: `${4400 / height}%` } },
        upTo(zone_size).map((at) => place((nth - 1) * zone_size + at)),
      ),
    );
  };
  const tub = stock - zones * zone_size;
  return box(
    { name: "ladder", class: "ladder", style: filled(desk.looks[desk.seat.colour ?? "blue"].shade) },
    box({ name: "stock", class: "stock" }, tr("{stones} · rate {rate}", { stones: stonesText(stock), rate })),
    box("zones", upTo(zones).map(zone), tub > 0 && box("tub", `+${tub}`)),
  );
}

/** @param {StandPage} page @param {Side} side */
function lotKeys(page, side) {
  const { offer } = page.pending;
  const chosen = offer?.side === side ? offer.stones : 0;
  const totals = lotTotals(page.gutter.ladder, side, page.stock);
  const off = page.mode !== "trade";
  const lot = (/** @type {number} */ total, /** @type {number} */ index) => {
    const name = `${side}${index + 1}`;
    const text = twoLines(index + 1, total ? `${total} G` : "–", `${name}Total`);
    return key(name, text, () => page.choose(side, index + 1), {
      class: chosen === index + 1 ? side : "",
      off: off || !total,
    });
  };
  const large = chosen > totals.length;
  return box(
    `lots ${side}ing`,
    box(`caption lines ${side}`, side === "buy" ? tr("Child\nBUYS") : tr("The child\nSELLS")),
    totals.map(lot),
    key(`${side}More`, large ? chosen : tr("more"), () => page.askLot(side), {
      class: large ? side : "small",
      off: off || !totals[0],
    }),
  );
}

/** @param {StandPage} page */
function countKeys(page) {
  const step = (/** @type {number} */ by) => {
    const text = `${by < 0 ? "−" : "+"}${Math.abs(by)}`;
    return key(`count${text}`, text, () => page.setCount(page.stock + by));
  };
  const counted = key("counted", twoLines(page.stock, tr("type a number")), () => page.askCount(), {
    class: "counted",
  });
  return box("counting", step(-5), step(-1), counted, step(1), step(5));
}

/** @param {StandPage} page */
function actionKeys(page) {
  const { mode, stock, pending, desk } = page;
  const side = pending.offer?.side;
  const district = pending.district ? teamName(desk.looks, pending.district) : tr("District");
  const booking = { buy: tr("Book purchase"), sell: tr("Book sale"), none: tr("Book") }[side ?? "none"];
  const { text, tap, tone } = {
    count: { text: tr("That's right"), tap: () => page.confirmCount(stock), tone: "primary" },
    ended: { text: tr("Add a late trade"), tap: () => page.allowLate(), tone: "small" },
    trade: { text: booking, tap: () => page.book(), tone: side },
  }[mode];
  return box(
    "actions",
    !isRoomy() &&
      key("district", part("span", "short", district), () => page.askDistrict(), {
        class: pending.district ? "primary" : "",
        off: mode !== "trade",
      }),
    key("change", tr("Change"), () => page.askPaid(), { off: mode === "count" || page.price === null }),
    key("cancel", isRoomy() ? tr("Cancel") : "✕", () => page.cancel(), {
      off: mode === "count" ? !servingShift(page.gutter) : !side && !pending.district,
    }),
    key("confirm", text, tap, { class: `confirm ${tone}`, off: mode === "trade" && !side, once: true }),
  );
}

/** @param {StandPage} page */
function toolKeys(page) {
  const { gutter, mode } = page;
  const cash = cashOf(gutter);
  return box(
    "tools",
    key("undo", tr("Undo"), () => page.undo(), { off: !lastTrade(gutter) }),
    key("trades", tr("Trades"), () => page.showTrades()),
    key("recount", tr("Recount"), () => page.setCount(page.stock), {
      class: gutter.count_wanted || gutter.contested ? "warning" : "",
      off: mode === "count",
    }),
    key("till", tr("Till %1", { 1: cash }), () => page.showTill(), { class: cash < gutter.till_low ? "danger" : "" }),
    key("budget", isWide() ? tr("How many for … gold?") : tr("For … gold"), () => page.askBudget(), {
      off: mode !== "trade" || !page.stock,
    }),
  );
}

/** @param {StandPage} page */
function districtKeys(page) {
  const { looks } = page.desk;
  return box(
    "districts",
    box("lines", tr("District\n(optional)")),
    COLOURS.map((district) =>
      key(
        `district_${district}`,
        part("span", "short", tr("for %1", { 1: teamName(looks, district) })),
        () => page.nameDistrict(district),
        {
          class: `striped${district === page.pending.district ? " primary" : ""}`,
          style: filled(looks[district].shade),
          off: page.mode !== "trade",
        },
      ),
    ),
  );
}
