// What a page stores and derives. What it is sent and what it writes is in snapshots.d.ts, which Python generates.

/** @import { Bodies, Entry, Side, Snapshot, Synced } from "./snapshots.js" */

/**
 * An entry with its body decoded.
 * @typedef {{[K in keyof Bodies]: {id: string, kind: K, lamport: number, wall_ms: number, game_ms: number | null,
 *   event: Bodies[K]}}[keyof Bodies]} Written
 */

/**
 * The master's latest answer for one seat. `wall_ms` is when it came, and `page` the build that stored it.
 * @typedef {Omit<Synced, "snapshot"> & {snapshot: Snapshot, wall_ms: number, page: string}} Known
 */

/**
 * Everything that a phone stores beside its entries. docs/phones.md describes the format.
 * @typedef {object} Local
 * @property {string} token
 * @property {string} device Empty until the first join is answered.
 * @property {string} seat The name of the seat that was scanned last.
 * @property {Record<string, string>} invitations The seat that each one led to.
 * @property {string} master Where a rescue code said that the master is now.
 * @property {string} rescue The invitation in that code, until it has been answered.
 * @property {string} language Empty for the master's.
 * @property {Record<string, Known>} known By the name of the seat.
 * @property {Record<string, number>} arrived The most of each stream that any master has confirmed.
 * @property {string[]} dropped Rejected streams whose trades were typed in as a sheet.
 * @property {Record<string, Record<string, number>>} drafts Final counts in the making, by game and district.
 * @property {string} answered The seat that the master answered last.
 * @property {Record<string, string>} turned_away By seat, the code of a refusal that only a new scan mends.
 * @property {Record<string, string>} gold_handed By gutter, the shift after whose takeover the helper has handed its gold on.
 * @property {Reached | null} reached
 * @property {Entry[]} kept The master's entries by which this phone can bring its game to another laptop.
 */

/** @typedef {{setting: string, elapsed_ms: number, wall_ms: number}} Reached The clock when a signal last came, or when the phone went on alone in a pause. */

/** @typedef {[price: number, stones: number][]} Lines */
/** @typedef {{side: Side, stones: number, total: number, lines: Lines, stock_before: number, stock_after: number}} Quote */
/** @typedef {[stones: number, gold: number]} Goods */
/** @typedef {Record<string, number>} Cells How many buildings of each sort, under names such as `villa_2_roof`. */
/** @typedef {{shades: string[], floors: number, begun: boolean, roof: boolean, tallest: number}} BuildingView */

export {};
