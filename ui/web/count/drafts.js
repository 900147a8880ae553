// Final counts in the making, which stay on this phone until they are saved, and the commands that save and move one.
// A district has a draft only while it differs from what is saved.

import { COLOURS, Refusal } from "../kit/words.js";
import { buildingsOf, cellsOf, isSame } from "./cells.js";
import { allCounts, cityCounts, standing } from "./cities.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, SavedCount } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */

/** A game that was joined to another keeps its drafts. @param {Desk} desk @param {Colour} district */
function draftKeys({ known }, district) {
  return [known.game, ...known.games].map((game) => `${game}/${district}`);
}

/** @param {Desk} desk @param {Colour} district @returns {Cells | undefined} */
export function draftOf(desk, district) {
  return draftKeys(desk, district)
    .map((name) => desk.store.local.drafts[name])
    .find(Boolean);
}

/** The draft, or else the saved count, or else the site's record. @param {Desk} desk @param {Colour} district */
export function shownOf(desk, district) {
  return draftOf(desk, district) ?? cityCounts(desk, district).pop()?.cells ?? desk.told("count").cities[district].site;
}

/** Where nothing is saved, only an empty grid that would be empty anyway is no work to lose. @param {Desk} desk @param {Colour} district @param {Cells} cells */
function isSaved(desk, district, cells) {
  const counts = cityCounts(desk, district);
  if (counts.length) return counts.every((count) => isSame(count.cells, cells));
  return isSame(cells, {}) && isSame(desk.told("count").cities[district].site, {});
}

/** @param {Desk} desk @param {Colour} district @param {Cells} [cells] */
function withDraft(desk, district, cells) {
  const names = draftKeys(desk, district);
  const others = Object.entries(desk.store.local.drafts).filter(([name]) => !names.includes(name));
  return { drafts: Object.fromEntries(cells ? [...others, [names[0], cells]] : others) };
}

/** @param {Desk} desk @param {Colour} district @param {(shown: Cells) => Cells} edit */
export function changeDraft(desk, district, edit) {
  return desk.remember(() => {
    const buildings = buildingsOf(edit(shownOf(desk, district)));
    const [cells, most] = [cellsOf(buildings), desk.told("count").buildings.most_buildings];
    if (buildings.length > most) throw new Refusal("too_many_buildings", { most });
    return withDraft(desk, district, isSaved(desk, district, cells) ? undefined : cells);
  });
}

/** @param {Desk} desk @param {Colour} district */
export function discardDraft(desk, district) {
  return desk.remember(() => withDraft(desk, district));
}

/** The districts whose draft somebody else has saved just so. @param {Desk} desk */
export function savedDrafts(desk) {
  return COLOURS.filter((district) => {
    const draft = draftOf(desk, district);
    return draft && isSaved(desk, district, draft);
  });
}

/** It names the replaced counts too, so that none comes back when the one that replaced it is withdrawn. @param {Desk} desk @param {Colour} district @param {Cells} cells */
export function saveCount(desk, district, cells) {
  // Taken before the journal is read again, so that a count which nobody here has seen is not replaced.
  const counts = allCounts(desk, district).filter((count) => !count.void);
  const stand = standing(allCounts(desk, district)).map((count) => count.id);
  const earlier = counts.map((count) => count.id).filter((id) => !stand.includes(id));
  const replaces = [...earlier, ...stand].slice(-desk.told("count").most_replaced);
  return desk.write((add) => {
    add("CityCounted", { district, buildings: buildingsOf(cells), replaces });
    return withDraft(desk, district);
  });
}

/** It replaces no saved count of `to`, but stands beside it. A draft ends. @param {Desk} desk @param {SavedCount} count @param {Colour} to @param {SavedCount[]} gone */
export function moveCount(desk, count, to, gone) {
  return desk.write((add) => {
    for (const { id } of gone) add("StepUndone", { entry: id });
    add("CityCounted", { district: to, buildings: buildingsOf(count.cells) });
    return withDraft(desk, to);
  });
}
