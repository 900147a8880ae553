// What the final count shows of one district: a grid of kind, floors and roof, or rival counts side by side.

import { buildingPart } from "../kit/building.js";
import { box, emblem, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, kindName, teamName, tr } from "../kit/words.js";
import { floorsText, progressText } from "../site/site_text.js";
import { buildingsOf, cellOf, isSame, summary } from "./cells.js";
import { differentCounts, oddText, sourceText } from "./cities.js";
import { draftOf, shownOf } from "./drafts.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, Kind, SavedCount } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */
/** @import { Counted } from "./cells.js" */
/** @import { CountPage } from "./count.js" */

/** @param {CountPage} page */
export function countView(page) {
  const { desk, district } = page;
  const unsaved = Boolean(draftOf(desk, district));
  const counts = unsaved ? [] : differentCounts(desk, district);
  const [saved, contested] = [counts.length === 1, counts.length > 1];
  const shown = shownOf(desk, district);
  const odd = saved && oddText(desk, district);
  const said = odd || note(desk, district, contested ? null : shown, unsaved || counts.length > 0);
  return box(
    "count",
    box(
      "row",
      COLOURS.map((one) => tab(page, one)),
    ),
    contested ? rivals(page, counts) : grid(page, shown),
    !contested && box({ name: "total", class: "heading" }, summary(desk.told("count").buildings, shown)),
    box({ name: "note", class: odd ? "note odd" : "note" }, said),
    box(
      "row",
      key("startAgain", tr("Count again"), () => page.startAgain(), { class: "small" }),
      saved &&
        key("amend", tr("Correct …"), () => page.amend(counts[0].id), { class: odd ? "small warning" : "small" }),
      !contested &&
        key("save", saved ? `✓ ${tr("Count saved")}` : tr("Save count"), () => page.save(), {
          class: "primary small",
          off: saved,
          once: true,
        }),
    ),
  );
}

/** @param {Desk} desk @param {Colour} district @param {Cells | null} shown @param {boolean} touched */
function note(desk, district, shown, touched) {
  const { buildings, cities } = desk.told("count");
  const { site } = cities[district];
  const recorded = !isSame(site, {});
  if (!touched) return recorded ? tr("From the site: check and correct.") : tr("Tap once for each building.");
  if (!recorded) return "";
  if (shown && isSame(site, shown)) return tr("Agrees with the site");
  return tr("Site: {what}", { what: summary(buildings, site) });
}

/** @param {Desk} desk @param {Colour} district */
function status(desk, district) {
  const counts = differentCounts(desk, district);
  if (draftOf(desk, district)) return tr("not saved");
  if (counts.length > 1) return tr("counted twice");
  if (oddText(desk, district)) return tr("please check");
  return counts.length ? `✓ ${tr("counted")}` : tr("to be counted");
}

/** @param {CountPage} page @param {Colour} district */
function tab(page, district) {
  const { desk } = page;
  const text = twoLines([emblem(district), teamName(desk.looks, district)], status(desk, district));
  return key(`district_${district}`, text, () => page.showDistrict(district), {
    class: district === page.district ? "tab shaded held" : "tab striped",
    style: filled(desk.looks[district].shade),
  });
}

/** Every sort of building up to a height, by kind, floors and roof. @param {Desk} desk @param {number} tallest @returns {Counted[]} */
function sorts(desk, tallest) {
  const kinds = /** @type {Kind[]} */ (Object.keys(desk.told("count").buildings.kinds));
  return kinds.flatMap((kind) =>
    upTo(tallest).flatMap((floors) => [false, true].map((roof) => ({ kind, floors, roof }))),
  );
}

/** A joined game with other rules can hold taller buildings. @param {Desk} desk @param {Cells} cells */
function tallestOf(desk, cells) {
  return Math.max(desk.told("count").buildings.max_floors, ...buildingsOf(cells).map((one) => one.floors));
}

/** A cell is yellow where it differs from the site's record. @param {CountPage} page @param {Cells} shown */
function grid(page, shown) {
  const { desk, district } = page;
  const { buildings, cities } = desk.told("count");
  const colours = [...new Set([district, ...COLOURS])];
  const [{ site }, tallest] = [cities[district], tallestOf(desk, shown)];
  const cellPart = (/** @type {Counted} */ { kind, floors, roof }) => {
    const cell = cellOf({ kind, floors, roof });
    const [name, number, recorded] = [cell.replaceAll("_", ""), shown[cell] ?? 0, site[cell] ?? 0];
    const differs = !isSame(site, {}) && recorded !== number;
    const shades = colours.slice(0, buildings.kinds[kind].colours).map((colour) => desk.looks[colour].shade);
    const title = roof ? tr("{kind} + roof", { kind: kindName(kind) }) : kindName(kind);
    const figure = differs && part("small", { name: `site_${name}` }, tr("Site: {what}", { what: recorded }));
    const face = [
      buildingPart({ shades, floors, roof, begun: false, tallest }, buildings),
      part("span", "", twoLines(title, floorsText(floors)), figure),
    ];
    const less = [part("span", { name: `count_${name}` }, number), part("small", "", "−1")];
    return box(
      "cell",
      key(`add_${name}`, face, () => page.count(cell, 1), { class: differs ? "warning" : number ? "good" : "" }),
      key(`less_${name}`, less, () => page.count(cell, -1), { off: !number }),
    );
  };
  const style = { "--columns": tallest > 3 ? 4 : 2 * tallest, "--sorts": 2 * tallest };
  return box({ name: `cells_${district}`, class: "cells", style }, sorts(desk, tallest).map(cellPart));
}

/** The buildings of one count that not all its rivals have. @param {Desk} desk @param {SavedCount} count @param {SavedCount[]} counts */
function surplusText(desk, { cells }, counts) {
  const lines = sorts(desk, tallestOf(desk, cells)).flatMap((sort) => {
    const cell = cellOf(sort);
    const more = (cells[cell] ?? 0) - Math.min(...counts.map((other) => other.cells[cell] ?? 0));
    return more ? [`${more} × ${kindName(sort.kind)}, ${progressText(sort)}`] : [];
  });
  return lines.length ? [tr("Only here:"), ...lines].join("\n") : "";
}

/** @param {CountPage} page @param {SavedCount[]} counts */
function rivals(page, counts) {
  const { desk, district } = page;
  const card = (/** @type {SavedCount} */ count, /** @type {number} */ n) =>
    box(
      "rival card warning",
      box({ name: `source${n}` }, sourceText(desk, count)),
      box({ name: `rival${n}`, class: "strong" }, summary(desk.told("count").buildings, count.cells)),
      box({ name: `surplus${n}`, class: "surplus lines scrolls" }, surplusText(desk, count, counts)),
      key(`amend${n}`, tr("Correct …"), () => page.amend(count.id), { class: "small" }),
      key(`keep${n}`, tr("This one is right"), () => page.keepRival(count.id), { class: "primary small", once: true }),
    );
  const question = tr("District {name}: which count is right?", { name: teamName(desk.looks, district) });
  return box("contest", box({ name: "question", class: "heading" }, question), box("rivals", counts.map(card)));
}
