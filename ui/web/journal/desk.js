// One seat of one phone: what the master last said, the entries that it lacks, and the way to write more.

import { Refusal } from "../kit/words.js";
import { Clock } from "./clock.js";
import { decoded, lastAnswer } from "./outbox.js";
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
    this.remembered = store.local.known[name];
    this.clock = new Clock();
    /** The signal that a person has overruled, as the clock's setting and the signal's time. */
    this.overruled = "";
    this.writeFailed = false;
    /** @type {Map<string, {stream: string, seq: number}>} */
    this.streams = new Map();
    /** @type {{version: number, waiting: Written[]}} */
    this.derived = { version: Number.NaN, waiting: [] };
    this.onWritten = () => {};
  }

  /** @returns {Known} */
  get known() {
    this.remembered = this.store.local.known[this.name] ?? this.remembered;
    return this.remembered;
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

  /** The game and its clock are the phone's, whichever seat heard of them last. */
  get current() {
    return lastAnswer(this.store) ?? this.known;
  }

  get reading() {
    return this.clock.reading(this.current, this.store.local.reached);
  }

  /** Why bookings would not count, if that is known: "wiped", "other_game" or the code of a refusal. */
  get stop() {
    const { store, known, current } = this;
    if (store.wiped || !store.local.known[this.name]) return "wiped";
    if (store.local.turned_away[this.name]) return store.local.turned_away[this.name];
    if (!current.games.includes(known.game)) return "other_game";
    return "";
  }

  /** The highest counter that this phone knows of. */
  get counter() {
    const { entries } = this.store;
    return Math.max(this.current.lamport, entries[entries.length - 1]?.[3] ?? 0);
  }

  /** The entries of the current game that the snapshot does not hold, oldest first. */
  get waiting() {
    const { entries, local, version } = this.store;
    if (this.derived.version !== version) {
      const { games, heads } = this.known;
      const waiting = entries
        .filter(([game, stream, seq]) => seq > (heads[stream] ?? 0) && games.includes(game))
        .filter(([, stream]) => !local.dropped.includes(stream))
        .map(decoded);
      this.derived = { version, waiting };
    }
    return this.derived.waiting;
  }

  get signalMs() {
    return this.signalAt(this.reading?.elapsed_ms ?? 0);
  }

  /** The time of the latest signal that has come by then, or -1. @param {number} elapsed */
  signalAt(elapsed) {
    const { horn_ms, build_stop_ms, end_ms } = this.known.snapshot.signals;
    return [end_ms, build_stop_ms, horn_ms].find((at) => elapsed >= at) ?? -1;
  }

  /** A person goes on although the signal has come, since the time may be wrong. That holds until the next. */
  overrule() {
    this.overruled = `${this.reading?.setting} ${this.signalMs}`;
  }

  /** @param {Activity} activity */
  isPast(activity) {
    return (this.reading?.elapsed_ms ?? -1) >= this.known.snapshot.signals.stops_ms[activity];
  }

  /** Whether a signal forbids the activity. On an unconfirmed clock a person may have overruled that. @param {Activity} activity */
  isStopped(activity) {
    const { setting, confirmed } = this.reading ?? {};
    return this.isPast(activity) && (Boolean(confirmed) || this.overruled !== `${setting} ${this.signalMs}`);
  }

  /** Whether to mark an entry late. Unless that is `deliberate`, it is refused. @param {Activity} activity @param {boolean} deliberate */
  isLate(activity, deliberate) {
    if (!this.isStopped(activity)) return this.isPast(activity);
    if (deliberate) return true;
    if (this.isStopped("trade")) throw new Refusal("game_over");
    throw activity === "pay_row" ? new Refusal("after_horn") : new Refusal("after_build_stop");
  }

  /** As `commit`, for a station's own work. Another tab may just have learnt that it would not count. @type {Desk["commit"]} */
  write(decide, where) {
    return this.commit((add) => {
      if (this.stop) throw new Refusal("station_stopped");
      return decide(add);
    }, where);
  }

  /**
   * Commits all that `decide` adds, or nothing. It is given the journal as it is on the disk.
   * @param {(add: Add) => Change["local"] | void} decide
   * @param {"game" | "channel"} [where]
   * @returns {Promise<string>} The id of the last entry.
   */
  async commit(decide, where = "game") {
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
    this.onWritten();
    if (!last) return "";
    this.streams.set(last[0], { stream: last[1], seq: last[2] });
    return `${last[1]}:${last[2]}`;
  }

  /** @param {Entry[]} entries @param {"game" | "channel"} where @returns {Add} */
  adder(entries, where) {
    const { device, dropped } = this.store.local;
    const { rejected, [where]: game } = this.current;
    const open = this.streams.get(game);
    const spent = [...dropped, ...rejected.map((one) => one.stream)];
    const usable = open && !spent.includes(open.stream);
    const { stream, seq } = usable ? open : { stream: `${device}-${randomHex(4)}`, seq: 0 };
    const { counter, reading } = this;
    const now = reading && Math.min(reading.elapsed_ms, this.known.snapshot.signals.end_ms);
    return (kind, event, gameMs = now) => {
      // A commit that reports failure may still have reached the disk, so its stream is never used again.
      this.streams.delete(game);
      const n = entries.length + 1;
      const body = JSON.stringify(event, (_, value) => (value === false || value === null ? undefined : value));
      entries.push([game, stream, seq + n, counter + n, device, Date.now(), gameMs, kind, ENTRY_VERSION, body]);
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
    await this.commit(decide);
  }
}
