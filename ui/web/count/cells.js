// A city as a count sees it: how many buildings of each kind, height and roof.

import { trn } from "../kit/words.js";

/** @import { Buildings, Kind } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */
/** @typedef {{kind: Kind, floors: number, roof: boolean}} Counted */

/** @param {{kind: string, floors: number, roof?: boolean}} building */
export function cellOf({ kind, floors, roof }) {
  return `${kind}_${floors}${roof ? "_roof" : ""}`;
}

/** @param {{kind: string, floors: number, roof?: boolean}[]} buildings */
export function cellsOf(buildings) {
  /** @type {Cells} */
  const cells = {};
  for (const cell of buildings.map(cellOf)) cells[cell] = (cells[cell] ?? 0) + 1;
  return cells;
}

/** @param {Cells} cells @returns {Counted[]} */
export function buildingsOf(cells) {
  return Object.entries(cells).flatMap(([cell, number]) => {
    const [kind, floors, roof] = cell.split("_");
    return Array(Math.max(number, 0)).fill({ kind, floors: Number(floors), roof: Boolean(roof) });
  });
}

/** @param {Cells} one @param {Cells} other */
export function isSame(one, other) {
  return Object.keys({ ...one, ...other }).every((cell) => (one[cell] ?? 0) === (other[cell] ?? 0));
}

/** @param {Buildings} table @param {Cells} cells */
export function summary({ kinds }, cells) {
  const buildings = buildingsOf(cells);
  const points = buildings.reduce((sum, one) => sum + (kinds[one.kind].points[one.floors]?.[Number(one.roof)] ?? 0), 0);
  return `${trn("{n} building", "{n} buildings", buildings.length)} · ${trn("{n} point", "{n} points", points)}`;
}
