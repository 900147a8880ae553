// What this phone owes the master, whichever of its seats wrote it.

/** @import { Colour, Entry } from "../snapshots.js" */
/** @import { Known, Written } from "../types.js" */
/** @import { Store } from "./store.js" */

/** @param {Entry} entry */
export function decoded([, stream, seq, lamport, , wall_ms, game_ms, kind, , body]) {
  return /** @type {Written} */ ({ id: `${stream}:${seq}`, kind, lamport, wall_ms, game_ms, event: JSON.parse(body) });
}

/** The master's last answer to any seat. It says which game the phone is in. @param {Store} store @returns {Known | undefined} */
export function lastAnswer({ local }) {
  return local.known[local.answered] ?? Object.values(local.known).sort((a, b) => b.wall_ms - a.wall_ms)[0];
}

/** The counter up to which the leader has typed the list in. @param {Store} store */
export function typedUpTo({ local }) {
  return local.typed[local.typed.length - 1]?.[1] ?? 0;
}

/** What the master lacks. Of a game that it does not know, only what no master has ever had. @param {Store} store */
export function unsent(store) {
  const { arrived, dropped } = store.local;
  const { heads = arrived, games = [], held = [] } = lastAnswer(store) ?? {};
  const typed = typedUpTo(store);
  return store.entries.filter(([game, stream, seq, lamport]) => {
    if (seq <= (heads[stream] ?? 0) || dropped.includes(stream)) return false;
    return games.includes(game) || held.includes(game) || (seq > (arrived[stream] ?? 0) && lamport > typed);
  });
}

/** The districts whose final count is in the making. @param {Store} store */
export function unsaved(store) {
  const drafts = Object.keys(store.local.drafts).map((name) => name.split("/"));
  const districts = drafts.filter(([game]) => lastAnswer(store)?.games.includes(game)).map(([, one]) => one);
  return /** @type {Colour[]} */ ([...new Set(districts)]);
}

/** Naming a trade's district afterwards voids it and books it again. @param {Store} store @param {Written} first @param {Written} second */
function isNaming(store, first, second) {
  if (first.kind !== "TradeVoided" || second.kind !== "TradeBooked" || !second.event.district) return false;
  const before = written(store, first.event.trade);
  const { side, stones, gold } = second.event;
  const same = before?.kind === "TradeBooked" && before.event;
  return same && same.side === side && same.stones === stones && same.gold === gold;
}

/** One of this phone's own entries. @param {Store} store @param {string} id */
export function written(store, id) {
  const [name, place] = id.split(":");
  const entry = store.entries.find(([, stream, seq]) => stream === name && seq === Number(place));
  return entry && decoded(entry);
}

/** @type {WeakMap<Store, {version: number, lines: Written[][]}>} */
const listed = new WeakMap();

/** The bookings that wait and have not been typed in, each with the entries of its tap. @param {Store} store */
export function waitingLines(store) {
  const known = listed.get(store);
  if (known?.version === store.version) return known.lines;
  /** @type {Written[][]} */
  const lines = [];
  for (const entry of unsent(store).map(decoded)) {
    const line = lines[lines.length - 1];
    if (entry.lamport <= typedUpTo(store)) continue;
    if (line && ("same_tap" in entry.event || (!line[1] && isNaming(store, line[0], entry)))) line.push(entry);
    else lines.push([entry]);
  }
  listed.set(store, { version: store.version, lines });
  return lines;
}
