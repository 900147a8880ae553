// One seat of one phone: what the master last said, the entries that it lacks, and the way to write more.

import { Refusal } from "../kit/words.js";
import { Clock } from "./clock.js";
import { randomHex } from "./store.js";

/** @import { Activity, Bodies, Colour, Entry, Seat, Stations } from "../snapshots.js" */
/** @import { Known, Written } from "../types.js" */
/** @import { Change, Store } from "./store.js" */
/** @typedef {<K extends keyof Bodies>(kind: K, event: Bodies[K], gameMs?: number | null) => string} Add Returns the new entry's id. */

const ENTRY_VERSION = 1;

/** @param {Seat} seat */
export function seatName({ role, colour, others = [] }) {
  return colour ? [role, colour, ...others].join("-") : role;
}

export class Desk {
  /** @param {Store} store @param {string} name That of the seat. */
  constructor(store, name) {
    const [role, colour = null, ...others] = name.split("-");
    this.store = store;
    this.name = name;
    this.seat = /** @type {Seat} */ ({ role, colour, others });
    this.clock = new Clock();
    this.writeFailed = false;
    /** @type {Map<string, {stream: string, seq: number}>} */
    this.streams = new Map();
    /** @type {{revision: number, waiting: Written[]}} */
    this.derived = { revision: Number.NaN, waiting: [] };
    this.onWritten = () => {};
  }

  /** @returns {Known} */
  get known() {
    return this.store.local.known[this.name];
  }

  /** The seat's own part of the snapshot. @template {keyof Stations} R @param {R} _role */
  told(_role) {
    return /** @type {Stations[R]} */ (this.known.snapshot.station);
  }

  /** For the roles that serve one. */
  get colour() {
    return /** @type {Colour} */ (this.seat.colour);
  }

  get looks() {
    return this.known.snapshot.looks;
  }

  /** Those of some kinds that wait. @template {keyof Bodies} K @param {...K} kinds */
  waitingOf(...kinds) {
    const found = this.waiting.filter((entry) => kinds.some((kind) => kind === entry.kind));
    return /** @type {Extract<Written, {kind: K}>[]} */ (found);
  }

  get reading() {
    return this.clock.reading(this.known);
  }

  /** The entries of the current game that the snapshot does not hold, oldest first. */
  get waiting() {
    const { entries, local, revision } = this.store;
    if (this.derived.revision !== revision) {
      const { games, heads } = this.known;
      const waiting = entries
        .filter(([game, stream, seq]) => seq > (heads[stream] ?? 0) && games.includes(game))
        .filter(([, stream]) => !local.dropped.includes(stream))
        .map(([, stream, seq, lamport, , wall_ms, game_ms, kind, , body]) => {
          const id = `${stream}:${seq}`;
          return /** @type {Written} */ ({ id, kind, lamport, wall_ms, game_ms, event: JSON.parse(body) });
        });
      this.derived = { revision, waiting };
    }
    return this.derived.waiting;
  }

  /** Whether a signal forbids the activity. An unconfirmed clock forbids nothing. @param {Activity} activity */
  isStopped(activity) {
    const reading = this.reading;
    return Boolean(reading?.confirmed && reading.elapsed_ms >= this.known.snapshot.signals.stops_ms[activity]);
  }

  /** Whether to mark an entry late. Unless that is `deliberate`, it is refused. @param {Activity} activity @param {boolean} deliberate */
  isLate(activity, deliberate) {
    if (!this.isStopped(activity)) return false;
    if (deliberate) return true;
    if (this.isStopped("trade")) throw new Refusal("game_over");
    throw activity === "pay_row" ? new Refusal("after_horn") : new Refusal("after_build_stop");
  }

  /**
   * Commits all that `decide` adds, or nothing. It is given the journal as it is on the disk.
   * @param {(add: Add) => Change["local"] | void} decide
   * @param {"game" | "channel"} [where]
   * @returns {Promise<string>} The id of the last entry.
   */
  async write(decide, where = "game") {
    /** @type {Entry[]} */
    const entries = [];
    try {
      await this.store.change(() => ({ entries, local: decide(this.adder(entries, where)) ?? undefined }));
    } catch (cause) {
      if (!(cause instanceof DOMException)) throw cause;
      if (!(await this.holds(entries))) {
        this.writeFailed = true;
        throw new Refusal("write_failed", { cause: cause.name });
      }
    }
    this.writeFailed = false;
    const last = entries[entries.length - 1];
    if (!last) return "";
    this.streams.set(last[0], { stream: last[1], seq: last[2] });
    this.onWritten();
    return `${last[1]}:${last[2]}`;
  }

  /** @param {Entry[]} entries @param {"game" | "channel"} where @returns {Add} */
  adder(entries, where) {
    const { device } = this.store.local;
    const { rejected, lamport, [where]: game } = this.known;
    const open = this.streams.get(game);
    const usable = open && !rejected.some((one) => one.stream === open.stream);
    const { stream, seq } = usable ? open : { stream: `${device}-${randomHex(4)}`, seq: 0 };
    const own = this.store.entries[this.store.entries.length - 1]?.[3] ?? 0;
    return (kind, event, gameMs = this.reading?.elapsed_ms ?? null) => {
      // A commit that reports failure may still have reached the disk, so its stream is never used again.
      this.streams.delete(game);
      const n = entries.length + 1;
      const body = JSON.stringify(event, (_, value) => (value === false || value === null ? undefined : value));
      const counter = Math.max(lamport, own) + n;
      entries.push([game, stream, seq + n, counter, device, Date.now(), gameMs, kind, ENTRY_VERSION, body]);
      return `${stream}:${seq + n}`;
    };
  }

  /** After a commit that reported failure: whether it reached the disk all the same. @param {Entry[]} entries */
  async holds([first]) {
    this.store.close();
    await this.store.refresh().catch(() => {});
    return Boolean(first) && this.store.entries.some(([, stream, seq]) => stream === first[1] && seq === first[2]);
  }

  /** For what is no entry. @param {() => Change["local"]} decide */
  async remember(decide) {
    await this.write(decide);
  }
}
