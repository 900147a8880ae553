// The list of what waits on this phone: a line for each tap, with all that the leader needs to enter it.

import { decoded, unsent } from "../journal/outbox.js";
import { colourName, goldText, kindName, stonesText, teamName, tr, trn } from "../kit/words.js";
import { siteWith } from "../site/plots.js";
import { plotName, progressText } from "../site/site_text.js";
import { summary } from "../stand/trade_text.js";

/** @import { Store } from "../journal/store.js" */
/** @import { Building, Snapshot, Stations } from "../snapshots.js" */
/** @import { Written } from "../types.js" */

/** @type {WeakMap<Store, {version: number, lines: Written[][]}>} */
const listed = new WeakMap();

/** Each line has the entries of its tap. @param {Store} store */
export function waitingLines(store) {
  const known = listed.get(store);
  if (known?.version === store.version) return known.lines;
  const entries = unsent(store).map(decoded);
  /** @type {Written[][]} */
  const lines = [];
  while (entries.length) {
    let size = isNaming(store, entries) ? 2 : sizeOfCorrection(store, entries);
    while (entries[size] && "same_tap" in entries[size].event) size += 1;
    lines.push(entries.splice(0, size));
  }
  listed.set(store, { version: store.version, lines });
  return lines;
}

/** One of this phone's own entries. @param {Store} store @param {string} id */
function written(store, id) {
  const [name, place] = id.split(":");
  const entry = store.entries.find(([, stream, seq]) => stream === name && seq === Number(place));
  return entry && decoded(entry);
}

/** Naming a trade's district afterwards voids it and books it again. @param {Store} store @param {Written[]} entries */
function isNaming(store, [first, second]) {
  if (first.kind !== "TradeVoided" || second?.kind !== "TradeBooked" || !second.event.district) return false;
  const before = written(store, first.event.trade);
  const { side, stones, gold } = second.event;
  const same = before?.kind === "TradeBooked" && before.event;
  return same && same.side === side && same.stones === stones && same.gold === gold;
}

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
 * How many entries a tap at the site wrote. Undo takes back a building's last steps, and giving it away
 * takes back all and writes them again.
 * @param {Store} store
 * @param {Written[]} entries From the first of the tap on.
 */
function sizeOfCorrection(store, entries) {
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

/** Empty for a line of another station. @param {Store} store @param {Snapshot["looks"]} looks @param {Written[]} line */
function siteLineText(store, looks, line) {
  const before = plotBefore(store, line[0]);
  const building = line.find(({ kind }) => kind === "BuildingFounded")?.id ?? before?.id;
  const after = building ? plotsAt(store, line[line.length - 1].lamport).find(({ id }) => id === building) : undefined;
  const plot = before ?? after;
  if (!plot) return "";
  const now = after && (after.id === plot.id ? progressText(after) : plotName(looks, after));
  return `${plotName(looks, plot)}: ${before ? progressText(before) : tr("new")} → ${now ?? tr("removed")}`;
}

/** Of a stand's lines the leader types only the trades that stand, and the counts. @param {Store} store @param {Written[]} line */
export function typingAdvice(store, [{ id, kind, event }, named]) {
  if (kind === "TillToppedUp" || kind === "TillCounted") return tr("(do not type)");
  const lines = waitingLines(store);
  if (kind === "TradeVoided" && !named) {
    const listedToo = lines.some((line) => line.some((entry) => entry.id === event.trade));
    return listedToo ? tr("(do not type)") : tr("(do not type: void it in the journal)");
  }
  if (kind !== "TradeBooked") return "";
  let trade = id;
  for (const [first, again] of lines) {
    if (first.kind !== "TradeVoided" || first.event.trade !== trade) continue;
    if (!again) return tr("(do not type)");
    trade = again.id;
  }
  return "";
}

/** @param {Store} store @param {Snapshot["looks"]} looks @param {Written[]} line @returns {string} */
export function lineText(store, looks, line) {
  const atSite = siteLineText(store, looks, line);
  if (atSite) return `${tr("Building site")}, ${atSite}`;
  const [{ kind, event }] = line;
  const gutter = "colour" in event && event.colour ? colourName(looks, event.colour) : "";
  const name = "district" in event && event.district ? teamName(looks, event.district) : "";
  const undoing = (/** @type {string} */ id) => {
    const entry = written(store, id);
    const what = entry ? `${tr("no. {n}", { n: entry.lamport })} (${lineText(store, looks, [entry])})` : gutter;
    return tr("Undo: {what}", { what: what || tr("the last step") });
  };
  switch (kind) {
    case "TradeBooked":
      return `${gutter}, ${summary(event)}`;
    case "TradeVoided":
      return line[1] ? `${gutter}: ${tr("district added, nothing to enter")}` : undoing(event.trade);
    case "StepUndone":
      return undoing(event.entry);
    case "ShiftOpened":
      return `${gutter}, ${tr("Gutter counted: {stones}", { stones: stonesText(event.stock) })}`;
    case "TillToppedUp":
      return `${gutter}, ${tr("Topped up")}: ${goldText(event.gold)}`;
    case "TillCounted":
      return `${gutter}, ${tr("Count the till")}: ${goldText(event.gold)}`;
    case "SlipIssued":
      return `${tr("Base {name}", { name })}: ${tr("one slip")}`;
    case "RowPaid":
      return `${tr("Base {name}", { name })}: ${trn("{n} full row", "{n} full rows", line.length)}`;
    case "CityCounted":
      return `${tr("Final count")} ${name}: ${cityText(event.buildings)}`;
    case "BuildingFounded":
    case "FloorBegun":
    case "FloorFinished":
    case "RoofSet":
      return `${tr("Building site")}: ${tr("step on an unknown building")}`;
  }
  return kind === "CallMade" ? tr("Call the leader") : tr("Answer to the leader");
}

/** @param {Building[]} buildings */
function cityText(buildings) {
  const sorts = buildings.map(({ kind, floors, roof }) => {
    const height = trn("{n} floor", "{n} floors", floors);
    return `${kindName(kind)}, ${roof ? tr("{floors} with roof", { floors: height }) : height}`;
  });
  return [...new Set(sorts)].map((sort) => `${sorts.filter((one) => one === sort).length} × ${sort}`).join("; ") || "0";
}
