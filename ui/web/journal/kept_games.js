// The master's entries that a phone keeps, so that it can bring its game to another laptop.
// device/phones/rescue.py explains the rescue.

/** @import { Entry, Synced } from "../snapshots.js" */
/** @import { Store } from "./store.js" */

const DAY_MS = 24 * 60 * 60 * 1000;

/** A later entry takes the place of an earlier one of its kind. Only joins add up. @param {Entry} entry */
function placeOf([game, , , , , , , kind, , body]) {
  return `${game} ${kind} ${kind === "GameJoined" ? body : ""}`;
}

/**
 * What to keep after this answer. A game that the master has left is dropped. One that it does not know may have been
 * lost there, and stays for a day after this phone last booked in it.
 * @param {Store} store
 * @param {Pick<Synced, "keep" | "games" | "held">} answer
 * @returns {Entry[]}
 */
export function keptAfter({ local, entries }, { keep, games, held }) {
  /** @param {string} game */
  const bookedToday = (game) => entries.some((one) => one[0] === game && Date.now() - one[5] < DAY_MS);
  const staying = local.kept.filter(([game]) => games.includes(game) || (!held.includes(game) && bookedToday(game)));
  const oldestFirst = [...staying, ...keep].sort((a, b) => a[3] - b[3]);
  return [...new Map(oldestFirst.map((entry) => [placeOf(entry), entry])).values()];
}
