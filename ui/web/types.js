// What the master sends, as tenochtitlan_desk/web/ defines it, and what the page stores.

/** @typedef {"blue" | "yellow" | "green" | "white"} Colour */
/** @typedef {"buy" | "sell"} Side */
/** @typedef {"house" | "villa" | "palace"} Kind */
/** @typedef {"pay_row" | "begin_floor" | "finish_floor" | "set_roof" | "trade"} Activity */
/** @typedef {"gold" | "leader"} Need */
/** @typedef {{role: "stand" | "base" | "site" | "count" | "board", colour: Colour | null}} Seat */
/** @typedef {[price: number, stones: number][]} Lines */

/**
 * An entry as it is stored and sent.
 * @typedef {[game: string, stream: string, seq: number, lamport: number, device: string, wall_ms: number,
 *   game_ms: number | null, kind: string, version: number, body: string]} Entry
 */

/**
 * An entry with its body decoded. Bodies are those of rules/events.py.
 * @typedef {{id: string, kind: string, lamport: number, wall_ms: number, game_ms: number | null, event: any}} Written
 */

/** @typedef {{setting: string, elapsed_ms: number, running: boolean, confirmed: boolean}} Reading */
/** @typedef {{stream: string, seq: number, code: string, text: string}} Rejected */
/** @typedef {{id: string, need: Need, progress: "under_way" | "arrived" | "answered"}} Call */
/** @typedef {{id: string, phrase: string | null, text: string, arrived: boolean}} Message */
/** @typedef {{horn_ms: number, build_stop_ms: number, end_ms: number, stops_ms: Record<Activity, number>}} Signals */

/**
 * @typedef {object} Snapshot
 * @property {string} language
 * @property {boolean} practice
 * @property {Record<Colour, {bricks: string, team: string, shade: string}>} looks
 * @property {Signals} signals
 * @property {Call[]} calls
 * @property {Message[]} messages
 * @property {any} station The seat's own part.
 */

/**
 * The master's latest answer for one seat. `wall_ms` is when it came.
 * @typedef {object} Known
 * @property {string} build
 * @property {string} game
 * @property {string} channel
 * @property {string[]} games
 * @property {Record<string, number>} heads
 * @property {number} lamport
 * @property {Reading | null} clock
 * @property {Rejected[]} rejected
 * @property {string} tag
 * @property {Snapshot} snapshot
 * @property {number} wall_ms
 */

/**
 * Everything that a phone stores beside its entries. docs/phones.md describes the format.
 * @typedef {object} Local
 * @property {string} token
 * @property {string} device Empty until the first join is answered.
 * @property {string} seat The name of the seat that was scanned last.
 * @property {Record<string, string>} invitations The seat that each one led to.
 * @property {string} master Where a rescue code said that the master is now.
 * @property {string} language Empty for the master's.
 * @property {Record<string, Known>} known By the name of the seat.
 * @property {Record<string, number>} arrived The most of each stream that any master has confirmed.
 * @property {string[]} dropped Rejected streams whose trades were typed in as a sheet.
 * @property {Record<string, Record<string, number>>} drafts Final counts in the making, by game and district.
 */

/**
 * @typedef {object} Ladder
 * @property {number} zones
 * @property {number} zone_size
 * @property {number[]} rates
 * @property {Record<Side, number[]>} prices
 * @property {number} lot_keys
 * @property {number} largest_usual_lot
 * @property {number} just_booked_ms
 * @property {number} most_stones
 * @property {number} most_stock
 * @property {number} most_gold
 * @property {number} most_replaced
 */

/** @typedef {{side: Side, stones: number, total: number, lines: Lines, stock_before: number, stock_after: number}} Quote */
/** @typedef {{open: boolean, stock: number, previous: string, after_sheet: number}} Shift */

/**
 * @typedef {object} Trade
 * @property {string} id
 * @property {string} shift
 * @property {Side} side
 * @property {number} stones
 * @property {number} gold
 * @property {Lines} lines
 * @property {number} wall_ms
 * @property {number | null} game_ms
 * @property {Colour | null} [district]
 * @property {boolean} [late]
 * @property {boolean} [paper]
 * @property {boolean} [void]
 * @property {boolean} [counted_over]
 */

/**
 * @typedef {object} Gutter
 * @property {Ladder} ladder
 * @property {number} stock
 * @property {string} own_shift
 * @property {Record<string, Shift>} shifts
 * @property {Trade[]} trades
 * @property {boolean} older
 * @property {boolean} contested
 * @property {boolean} count_wanted
 * @property {number} till_float
 * @property {number} till_low
 * @property {number} till
 * @property {[id: string, gold: number][]} top_ups
 * @property {{gold: number, telling: boolean} | null} till_count
 */

/** @typedef {{id: string, kind: string, same_tap?: boolean, gold?: number, own?: number}} Step */
/** @typedef {[stones: number, gold: number]} Goods */

/**
 * @typedef {object} Base
 * @property {number} rows
 * @property {number} slips
 * @property {Step[]} steps
 * @property {number} most_rows
 * @property {number} most_slips
 * @property {number} most_at_once
 * @property {number} handing_out_ms
 * @property {Goods} reward
 * @property {Goods} kit
 */

/** @typedef {{colours: number, floor_stones: number, roof_stones: number, roof_price: number, points: number[][]}} KindTable */
/** @typedef {{kinds: Record<Kind, KindTable>, max_floors: number, most_buildings: number}} Buildings */
/** @typedef {{id: string, district: Colour, colours: Colour[], steps: Step[]}} Plot */
/** @typedef {{buildings: Buildings, plots: Plot[]}} Site */
/** @typedef {Record<string, number>} Cells How many buildings of each sort, under names such as `villa_2_roof`. */
/** @typedef {{counts: string[], foreign: boolean, odd: boolean, scoring: Cells, site: Cells}} City */
/** @typedef {{buildings: Buildings, cities: Record<Colour, City>}} Count */
/** @typedef {{shades: string[], floors: number, begun: boolean, roof: boolean, tallest: number}} BuildingView */

export {};
