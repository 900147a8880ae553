// The site's part of the list of waiting bookings: a line for each tap, with the building before and after it.

import { decoded, waitingLines } from "../journal/outbox.js";
import { tr } from "../kit/words.js";
import { siteWith } from "./plots.js";
import { plotName, progressText } from "./site_text.js";

/** @import { Store } from "../journal/store.js" */
/** @import { Snapshot, Stations } from "../snapshots.js" */
/** @import { Written } from "../types.js" */

/** The buildings as this phone had them at one of its counters. @param {Store} store @param {number} counter */
function plotsAt({ local, entries }, counter) {
  if (!local.known.site) return [];
  const { snapshot, heads } = local.known.site;
  const own = entries.filter(([, stream, seq, lamport]) => seq > (heads[stream] ?? 0) && lamport <= counter);
  return siteWith(/** @type {Stations["site"]} */ (snapshot.station), own.map(decoded)).plots;
}

/** The building that an entry works on, as it was before. @param {Store} store @param {Written} entry */
function plotBefore(store, { event, lamport }) {
  const step = "entry" in event ? event.entry : "building" in event && event.building;
  return step ? plotsAt(store, lamport - 1).find(({ steps }) => steps.some(({ id }) => id === step)) : undefined;
}

/**
 * Undo takes back a building's last steps, and giving it away takes back all and writes them again.
 * @param {Store} store
 * @param {Written[]} entries From the first of the tap on.
 */
function entriesOfTap(store, entries) {
  const [first] = entries;
  const plot = first.kind === "StepUndone" && plotBefore(store, first);
  if (!plot) return 1;
  const undone = plot.steps.slice(plot.steps.findIndex(({ id }) => id === first.event.entry));
  const [founding, ...rest] = entries.slice(undone.length);
  const given =
    undone.length === plot.steps.length &&
    founding?.kind === "BuildingFounded" &&
    founding.event.district !== plot.district &&
    founding.event.colours.join() === plot.colours.join() &&
    undone.slice(1).every(({ kind }, n) => rest[n]?.kind === kind);
  return undone.length * (given ? 2 : 1);
}

/** @type {WeakMap<Written[][], Written[][]>} */
const joined = new WeakMap();

/** As `waitingLines`, with the entries of one correction at the site in one line. @param {Store} store */
export function listedLines(store) {
  const waiting = waitingLines(store);
  let lines = joined.get(waiting);
  if (!lines) {
    lines = [];
    let missing = 0;
    for (const [place, line] of waiting.entries()) {
      if (missing > 0) lines[lines.length - 1].push(...line);
      else {
        lines.push([...line]);
        missing = line[0].kind === "StepUndone" ? entriesOfTap(store, waiting.slice(place).flat()) : 1;
      }
      missing -= line.length;
    }
    joined.set(waiting, lines);
  }
  return lines;
}

/** Empty for a line of another station. @param {Store} store @param {Snapshot["looks"]} looks @param {Written[]} line */
export function siteLineText(store, looks, line) {
  const before = plotBefore(store, line[0]);
  const building = line.find(({ kind }) => kind === "BuildingFounded")?.id ?? before?.id;
  const after = building ? plotsAt(store, line[line.length - 1].lamport).find(({ id }) => id === building) : undefined;
  const plot = before ?? after;
  if (!plot) return "";
  const now = after && (after.id === plot.id ? progressText(after) : plotName(looks, after));
  return `${plotName(looks, plot)}: ${before ? progressText(before) : tr("new")} → ${now ?? tr("removed")}`;
}
