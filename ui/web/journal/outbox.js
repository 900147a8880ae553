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

/** Whether the leader has entered this line of the phone's list. @param {Known} answer @param {Entry} entry */
export function isTypedIn({ snapshot }, entry) {
  const { lamport, event } = decoded(entry);
  const isOf = (/** @type {Colour | null} */ gutter) => !gutter || ("colour" in event && event.colour === gutter);
  return snapshot.typed.some(([gutter, upTo]) => lamport <= upTo && isOf(gutter));
}

/** What the master lacks. Of a game that it does not know, only what no master has ever had. @param {Store} store */
export function unsent(store) {
  const { arrived, dropped } = store.local;
  const { heads = arrived, games = [], held = [] } = lastAnswer(store) ?? {};
  return store.entries.filter(([game, stream, seq]) => {
    if (seq <= (heads[stream] ?? 0) || dropped.includes(stream)) return false;
    return games.includes(game) || held.includes(game) || seq > (arrived[stream] ?? 0);
  });
}

/** The districts whose final count is in the making. @param {Store} store */
export function unsaved(store, games = lastAnswer(store)?.games) {
  const drafts = Object.keys(store.local.drafts).map((name) => name.split("/"));
  const districts = drafts.filter(([game]) => games?.includes(game)).map(([, one]) => one);
  return /** @type {Colour[]} */ ([...new Set(districts)]);
}
