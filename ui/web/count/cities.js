// Final counts: those that are saved, and those in the making, which stay on this phone until they are.

import { Refusal } from "../kit/words.js";
import { undone } from "../journal/steps.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Buildings, City, Colour, Kind } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */

/** @param {{kind: string, floors: number, roof?: boolean}} building */
export function cellOf({ kind, floors, roof }) {
  return `${kind}_${floors}${roof ? "_roof" : ""}`;
}

/** @param {Cells} cells */
export function buildingsOf(cells) {
  return Object.entries(cells).flatMap(([cell, number]) => {
    const [kind, floors, roof] = cell.split("_");
    return Array(number).fill({ kind, floors: Number(floors), roof: Boolean(roof) });
  });
}

/** @param {Cells} one @param {Cells} other */
export function isSame(one, other) {
  return Object.keys({ ...one, ...other }).every((cell) => (one[cell] ?? 0) === (other[cell] ?? 0));
}

/** @param {Buildings} table @param {Cells} cells */
export function pointsOf({ kinds }, cells) {
  /** @type {{kind: Kind, floors: number, roof: boolean}[]} */
  const buildings = buildingsOf(cells);
  return buildings.reduce((sum, { kind, floors, roof }) => sum + (kinds[kind].points[floors]?.[Number(roof)] ?? 0), 0);
}

/** As the master last told it, with this phone's waiting entries. @param {Desk} desk @param {Colour} district @returns {City} */
export function cityOf(desk, district) {
  const { cities } = desk.told("count");
  const [told, gone] = [cities[district], undone(desk)];
  const own = desk
    .waitingOf("CityCounted")
    .filter((e) => e.event.district === district && !gone.has(e.id))
    .pop();
  if (own) {
    /** @type {Cells} */
    const scoring = {};
    for (const cell of own.event.buildings.map(cellOf)) scoring[cell] = (scoring[cell] ?? 0) + 1;
    return { ...told, counts: [own.id], foreign: false, odd: false, scoring };
  }
  const withdrawn = told.counts.some((id) => gone.has(id));
  return withdrawn ? { ...told, counts: [], foreign: false, odd: false, scoring: told.site } : told;
}

/** @param {Desk} desk @param {Colour} district @returns {Cells | undefined} */
export function draftOf(desk, district) {
  return desk.store.local.drafts[`${desk.known.game}/${district}`];
}

/** @param {Desk} desk @param {Colour} district @param {Cells | undefined} cells */
function withDraft(desk, district, cells) {
  const { [`${desk.known.game}/${district}`]: _, ...others } = desk.store.local.drafts;
  return { drafts: cells ? { ...others, [`${desk.known.game}/${district}`]: cells } : others };
}

/** `edit` gets what is shown, and returns nothing to discard the draft. @param {Desk} desk @param {Colour} district @param {(shown: Cells) => Cells | undefined} edit */
export function changeDraft(desk, district, edit) {
  return desk.remember(() => {
    const cells = edit(draftOf(desk, district) ?? cityOf(desk, district).scoring);
    const most = desk.told("count").buildings.most_buildings;
    if (buildingsOf(cells ?? {}).length > most) throw new Refusal("too_many_buildings", { most });
    return withDraft(desk, district, cells);
  });
}

/** With `from`, that district's saved count moves here. @param {Desk} desk @param {Colour} district @param {Colour} [from] */
export function saveCount(desk, district, from) {
  return desk.write((add) => {
    const city = cityOf(desk, district);
    const moved = from && cityOf(desk, from);
    if (moved) add("StepUndone", { entry: moved.counts[moved.counts.length - 1] });
    const cells = moved?.scoring ?? draftOf(desk, district) ?? city.scoring;
    add("CityCounted", { district, buildings: buildingsOf(cells), replaces: city.counts });
    return withDraft(desk, district, undefined);
  });
}
