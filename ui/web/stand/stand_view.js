// The stand's screen. Nothing on it moves between the number and the booking.

import { box, key, part, twoLines } from "../kit/dom.js";
import { tr } from "../kit/words.js";
import { districtKeys, keysPart } from "./keys_view.js";
import { ladderPart } from "./ladder_view.js";
import { changeDue, panelOf } from "./panel.js";
import { named, stockText } from "./trade_text.js";
import { noteGoldHanded } from "./trading.js";

/** @import { Situation } from "./situation.js" */
/** @import { StandPage } from "./stand.js" */

/** The panel holds so many letters at their full size, those of the headline counting double. */
const PANEL_LETTERS = 115;
const HEADLINE_LETTERS = 28;
/** Above details of one short line, the headline may take two lines at this size. */
const TWO_LINES = 0.85;

/** @param {StandPage} page @param {Situation} now */
export function standView(page, now) {
  const { shown, stock, pending } = now;
  const roomy = innerHeight >= (innerWidth > innerHeight ? 480 : 640);
  const districts = shown.ask_district && (roomy ? "districts-below" : pending.tools && "districts-in-tools");
  return box(
    `stand ${districts || ""} ${now.mode === "count" && !pending.tools ? "counts" : ""}`,
    ladderPart(page, now),
    box({ name: "stock", class: "stock" }, named(now.name(shown), stockText(shown, stock))),
    keysPart(page, now),
    panelPart(now),
    box("actions", sideKeys(page, now), confirmKey(page, now)),
    districts && districtKeys(page, now),
  );
}

/** @param {Situation} now */
function panelPart(now) {
  const [headline, detail, tone = ""] = panelOf(now);
  const change = changeDue(now);
  const letters = 2 * headline.length + detail.length + change.length;
  const least =
    detail.length + change.length <= HEADLINE_LETTERS && headline.length <= 2 * HEADLINE_LETTERS ? TWO_LINES : 0;
  const style = {
    "--fit": Math.min(Math.sqrt(PANEL_LETTERS / letters), 1).toFixed(2),
    "--line-fit": Math.min(Math.max(HEADLINE_LETTERS / headline.length, least), 1).toFixed(2),
  };
  return box(
    { class: `panel card ${tone}`, style },
    box({ name: "headline", class: `headline ${tone === "warning" || tone === "good" ? tone : ""}` }, headline),
    box(
      "details",
      part("span", { name: "changeDue", class: "change" }, change),
      " ",
      part("span", { name: "detail", class: "detail" }, detail),
    ),
  );
}

/** @param {StandPage} page @param {Situation} now */
function sideKeys(page, now) {
  const { lastTrade, till } = now;
  const name = now.name(lastTrade?.gutter);
  const more = twoLines(tr("More"), till.low && tr("Till %1", { 1: till.cash }));
  const tone = now.pending.tools ? "chosen" : till.low ? "warning" : "";
  return [
    key("undo", twoLines(tr("Undo"), name && ` ${name}`), () => page.undo(), { off: !lastTrade }),
    key("more", more, () => page.toggleTools(), { class: tone }),
    key("cancel", tr("Cancel"), () => page.cancel(), { off: !now.canCancel }),
  ];
}

/** @param {StandPage} page @param {Situation} now */
function confirmKey(page, now) {
  const { mode, stock, offer, goldToHandOn, expected } = now;
  /** @param {string} text @param {() => unknown} tap @param {string} tone @param {string} [name] */
  const confirm = (text, tap, tone, name) =>
    key("confirm", twoLines(text, name && ` ${name}`), tap, { class: `confirm ${tone}`, off: !tone, once: true });
  if (goldToHandOn)
    return confirm(tr("The gold is settled"), () => noteGoldHanded(now.desk, goldToHandOn.colour), "primary");
  if (mode === "count") {
    const changed = stock === expected ? "" : tr("{n} instead of {expected}", { n: stock, expected });
    return confirm(tr("That's right"), () => page.confirmCount(stock), "primary", changed);
  }
  if (mode === "ended") return confirm(tr("Add a late trade"), () => page.allowLate(), "late");
  if (!offer) return confirm(tr("Book"), () => {}, "");
  const text = offer.side === "buy" ? tr("Book purchase") : tr("Book sale");
  return confirm(text, () => page.book(), `door-${offer.side}`, now.name(now.chosen));
}
