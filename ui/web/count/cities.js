// The saved final counts, folded as rules/fold/counts.py does it.

import { undone } from "../journal/steps.js";
import { teamName, tr } from "../kit/words.js";
import { cellsOf, isSame } from "./cells.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Colour, SavedCount } from "../snapshots.js" */

/** Those that no other has replaced. @param {SavedCount[]} counts */
export function standing(counts) {
  const found = [];
  const replaced = new Set();
  for (const count of [...counts].reverse()) {
    if (!replaced.has(count.id)) {
      if (count.void) continue;
      found.unshift(count);
    }
    for (const id of count.replaces) replaced.add(id);
  }
  return found;
}

/** A count, and the earlier ones of the same author that it corrects. @param {SavedCount[]} counts @param {SavedCount} latest */
export function versions(counts, latest) {
  const found = [];
  const reached = new Set([latest.id]);
  for (const count of [...counts].reverse()) {
    if (!reached.has(count.id)) continue;
    for (const id of count.replaces) reached.add(id);
    if (count.author === latest.author) found.push(count);
  }
  return found;
}

/** In order, as the master last told them, with this phone's waiting entries. @param {Desk} desk @param {Colour} district @returns {SavedCount[]} */
export function allCounts(desk, district) {
  const [{ saved = [] }, author, gone] = [desk.told("count").cities[district], desk.store.local.device, undone(desk)];
  const own = desk
    .waitingOf("CityCounted")
    .filter(({ event }) => event.district === district)
    .map(({ id, event }) => ({
      id,
      author,
      name: "",
      cells: cellsOf(event.buildings),
      replaces: event.replaces ?? [],
    }));
  return [...saved, ...own].filter((count) => !gone.has(count.id));
}

/** @param {Desk} desk @param {Colour} district */
export function cityCounts(desk, district) {
  return standing(allCounts(desk, district));
}

/** One of the standing counts for each different city. This phone's own is preferred, and comes first. @param {Desk} desk @param {Colour} district */
export function differentCounts(desk, district) {
  /** @type {SavedCount[]} */
  const found = [];
  for (const count of cityCounts(desk, district)) {
    const place = found.findIndex((other) => isSame(other.cells, count.cells));
    if (place < 0) found.push(count);
    else if (!isOwn(desk, found[place])) found[place] = count;
  }
  return [...found.filter((count) => isOwn(desk, count)), ...found.filter((count) => !isOwn(desk, count))];
}

/** @param {Desk} desk @param {SavedCount} count */
export function isOwn(desk, count) {
  return count.author === desk.store.local.device;
}

/** @param {Desk} desk @param {SavedCount} count */
export function sourceText(desk, count) {
  return isOwn(desk, count) ? tr("This device") : count.name || tr("From a sheet");
}

/** What the master finds hard to believe in the count that scores. It judges none that still waits. @param {Desk} desk @param {Colour} district */
export function oddText(desk, district) {
  const { finding } = desk.told("count").cities[district];
  if (!finding || !cityCounts(desk, district).some((count) => count.id === finding.count)) return "";
  const facts = { ...finding.figures, district: teamName(desk.looks, district) };
  if (finding.code === "count_differs_from_site") return tr("finding.count_differs_from_site", facts);
  if (finding.code === "cities_identical") return tr("finding.cities_identical", facts);
  if (finding.code === "count_impossible") return tr("finding.count_impossible", facts);
  return tr("Is this the right city? The master doubts this count.");
}
