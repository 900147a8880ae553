// This phone's own final counts, as in desk/counts.py. One in the making is a draft, which stays on the phone.

import { undone } from "../journal/steps.js";
import { Refusal } from "../kit/words.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, Kind, SavedCount } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */
/** @typedef {{kind: Kind, floors: number, roof: boolean}} Sort */

/** @param {{kind: string, floors: number, roof?: boolean}} building */
export function cellOf({ kind, floors, roof }) {
  return `${kind}_${floors}${roof ? "_roof" : ""}`;
}

/** @param {{kind: string, floors: number, roof?: boolean}[]} buildings */
function cellsOf(buildings) {
  /** @type {Cells} */
  const cells = {};
  for (const cell of buildings.map(cellOf)) cells[cell] = (cells[cell] ?? 0) + 1;
  return cells;
}

/** @param {Cells} cells @returns {Sort[]} */
export function buildingsOf(cells) {
  return Object.entries(cells).flatMap(([cell, number]) => {
    const [kind, floors, roof] = cell.split("_");
    return Array(Math.max(number, 0)).fill({ kind, floors: Number(floors), roof: Boolean(roof) });
  });
}

/** Every version that this phone has handed in, in order. @param {Desk} desk @param {Colour} district @returns {SavedCount[]} */
export function ownCounts(desk, district) {
  const waiting = desk
    .waitingOf("CityCounted")
    .filter(({ event }) => event.district === district)
    .map(({ id, event }) => ({ id, cells: cellsOf(event.buildings) }));
  const gone = undone(desk);
  return [...desk.told("count").cities[district].own, ...waiting].filter(({ id }) => !gone.has(id));
}

/** @param {Desk} desk @param {Colour} district @returns {Cells} */
function handedIn(desk, district) {
  return ownCounts(desk, district).pop()?.cells ?? {};
}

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

/** Never another's count, and never the site's record. @param {Desk} desk @param {Colour} district */
export function shownOf(desk, district) {
  return draftOf(desk, district) ?? handedIn(desk, district);
}

/** @param {Desk} desk @param {Colour} district @param {Cells} [cells] */
function withDraft(desk, district, cells) {
  const names = draftKeys(desk, district);
  const others = Object.entries(desk.store.local.drafts).filter(([name]) => !names.includes(name));
  return { drafts: Object.fromEntries(cells ? [...others, [names[0], cells]] : others) };
}

/** A district has a draft only while it differs from what was handed in. @param {Desk} desk @param {Colour} district @param {string} cell @param {number} by */
export function changeDraft(desk, district, cell, by) {
  return desk.remember(() => {
    const [before, saved] = [shownOf(desk, district), handedIn(desk, district)];
    const buildings = buildingsOf({ ...before, [cell]: (before[cell] ?? 0) + by });
    const [cells, most] = [cellsOf(buildings), desk.told("count").buildings.most_buildings];
    if (buildings.length > most) throw new Refusal("too_many_buildings", { most });
    const differs = Object.keys({ ...cells, ...saved }).some((one) => cells[one] !== saved[one]);
    return withDraft(desk, district, differs ? cells : undefined);
  });
}

/** @param {Desk} desk @param {Colour} district */
export function discardDraft(desk, district) {
  return desk.remember(() => withDraft(desk, district));
}

/** @param {Desk} desk @param {Colour} district */
export function handIn(desk, district) {
  const buildings = buildingsOf(shownOf(desk, district));
  const replaces = ownCounts(desk, district).map(({ id }) => id);
  return desk.write((add) => {
    add("CityCounted", { district, buildings, replaces: replaces.slice(-desk.told("count").most_replaced) });
    return withDraft(desk, district);
  });
}

/** A draft goes alone; a count takes its earlier versions along. @param {Desk} desk @param {Colour} district @param {Colour} to */
export function moveCount(desk, district, to) {
  const buildings = buildingsOf(shownOf(desk, district));
  const gone = draftOf(desk, district) ? [] : ownCounts(desk, district);
  return desk.write((add) => {
    for (const { id } of gone) add("StepUndone", { entry: id });
    add("CityCounted", { district: to, buildings });
    return withDraft(desk, district);
  });
}
