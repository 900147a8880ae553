// What the final count shows of one district: a key for each kind, height and roof.

import { buildingPart } from "../kit/building.js";
import { box, emblem, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, kindName, teamName, tr, trn } from "../kit/words.js";
import { floorsText } from "../site/site_text.js";
import { buildingsOf, cellOf, draftOf, ownCounts, shownOf } from "./counts.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, Kind } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */
/** @import { CountPage } from "./count.js" */
/** @import { Sort } from "./counts.js" */

/** @param {Desk} desk @param {Cells} cells */
export function cityText(desk, cells) {
  const [buildings, { kinds }] = [buildingsOf(cells), desk.told("count").buildings];
  const points = buildings.reduce((sum, one) => sum + (kinds[one.kind].points[one.floors]?.[Number(one.roof)] ?? 0), 0);
  return `${trn("{n} building", "{n} buildings", buildings.length)} · ${trn("{n} point", "{n} points", points)}`;
}

/** @param {CountPage} page */
export function countView(page) {
  const { desk, district, removing } = page;
  const tabs = box(
    "row",
    COLOURS.map((one) => tab(page, one)),
  );
  if (!district) {
    const waits = desk.waiting.length > 0 && box("small", tr("Stay in the Wi-Fi until the tick shows above."));
    return box("count", tabs, box("done card good", box({ name: "note" }, note(page, true)), waits));
  }
  const [shown, unsaved] = [shownOf(desk, district), Boolean(draftOf(desk, district))];
  const saved = !unsaved && ownCounts(desk, district).length > 0;
  const handIn = saved ? `✓ ${tr("handed in")}` : tr("Hand in {name}", { name: teamName(desk.looks, district) });
  const said = box({ name: "note", class: page.handedIn ? "note good" : "note" }, note(page, saved));
  const remove = key("remove", removing ? tr("Cancel") : tr("One less"), () => page.switchRemoving(), {
    class: removing ? "warning" : "",
    off: !buildingsOf(shown).length,
  });
  const amend = key("amend", tr("Change …"), () => page.amend());
  const save = key("save", twoLines(handIn, cityText(desk, shown), "total"), () => page.save(), {
    class: "primary",
    off: saved,
    once: true,
  });
  // A small phone has no line to spare, so the note stands where keys are not needed.
  const tools = removing ? [remove, said] : saved || unsaved ? [remove, amend, save] : [said, null, save];
  return box("count", tabs, grid(page, district, shown), box("row tools", tools));
}

/** @param {CountPage} page @param {boolean} saved */
function note({ desk, removing, handedIn }, saved) {
  if (removing) return tr("Tap the building that is one too many.");
  if (handedIn)
    return tr("{name} is handed in. The leader takes it from here.", { name: teamName(desk.looks, handedIn) });
  return saved ? tr("Handed in. The leader takes it from here.") : tr("Tap once for each building.");
}

/** @param {Desk} desk @param {Colour} district */
function status(desk, district) {
  if (draftOf(desk, district)) return tr("begun");
  if (ownCounts(desk, district).length) return `✓ ${tr("finished")}`;
  return desk.told("count").cities[district].counted_elsewhere ? tr("counted elsewhere") : tr("open");
}

/** @param {CountPage} page @param {Colour} district */
function tab(page, district) {
  const { desk } = page;
  const text = twoLines([emblem(district), teamName(desk.looks, district)], status(desk, district));
  return key(`district_${district}`, text, () => page.showDistrict(district), {
    class: district === page.district ? "tab shaded" : "tab striped",
    style: filled(desk.looks[district].shade),
  });
}

/** The whole field is the key. @param {CountPage} page @param {Colour} district @param {Cells} shown */
function grid(page, district, shown) {
  const { desk, removing } = page;
  const { buildings } = desk.told("count");
  const colours = [...new Set([district, ...COLOURS])];
  // A joined game with other rules can hold taller buildings.
  const tallest = Math.max(buildings.max_floors, ...buildingsOf(shown).map((one) => one.floors));
  const sorts = /** @type {Kind[]} */ (Object.keys(buildings.kinds)).flatMap((kind) =>
    [false, true].flatMap((roof) => upTo(tallest).map((floors) => ({ kind, floors, roof }))),
  );
  const cellKey = (/** @type {Sort} */ sort) => {
    const { kind, floors, roof } = sort;
    const cell = cellOf(sort);
    const [name, number] = [cell.replaceAll("_", ""), shown[cell] ?? 0];
    const shades = colours.slice(0, buildings.kinds[kind].colours).map((colour) => desk.looks[colour].shade);
    const face = [
      part("b", "", kindName(kind)),
      roof && part("em", "", tr("Roof")),
      part("span", "", floorsText(floors)),
      buildingPart({ shades, floors, roof, begun: false, tallest }, buildings),
      number > 0 && part("strong", { name: `count_${name}` }, number),
    ];
    return key(`${removing ? "less" : "add"}_${name}`, face, () => page.count(cell), {
      class: `cell ${number ? (removing ? "warning" : "good") : ""}`,
      off: removing && !number,
    });
  };
  const style = { "--floors": Math.min(tallest, 3), "--sorts": 2 * Math.min(tallest, 3) };
  return box({ name: `cells_${district}`, class: "cells", style }, sorts.map(cellKey));
}
