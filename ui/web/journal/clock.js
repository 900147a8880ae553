// The game clock, run on from the master's latest reading.
//
// Steady time stops while a phone sleeps and begins anew with each page. Wall time bridges both, unconfirmed.
// What must stay true: only the master makes the clock go back.

/** @import { Reading } from "../snapshots.js" */
/** @import { Known, Reached } from "../types.js" */

const SLEEP_MS = 2000;

export class Clock {
  constructor() {
    /** @type {{reading: Reading, wall: number, steady: number} | null} */
    this.from = null;
  }

  /** @param {Reading} reading */
  runFrom(reading) {
    this.from = { reading, wall: Date.now(), steady: performance.now() };
    return reading;
  }

  /** A master that is unsure of the time corrects no clock that is sure, or ahead. @param {Reading | null} theirs */
  hear(theirs) {
    const ours = theirs && this.from?.reading.setting === theirs.setting ? this.now(this.from) : null;
    const stands = ours && theirs && !theirs.confirmed && (ours.confirmed || ours.elapsed_ms > theirs.elapsed_ms);
    if (theirs && !stands) this.runFrom(theirs);
  }

  /** A person says that the time shown is right. */
  confirm() {
    if (this.from) this.runFrom({ ...this.now(this.from), confirmed: true });
  }

  /** A paused clock runs on from what was `reached` in it. @param {Known} known @param {Reached | null} reached @returns {Reading | null} */
  reading({ clock, wall_ms }, reached) {
    const since = reached?.setting === clock?.setting && reached ? [reached] : [];
    if (!clock || !(clock.running || since.length)) return clock;
    if (this.from?.reading.setting === clock.setting && this.from.reading.running) return this.now(this.from);
    const stored = clock.running ? [{ ...clock, wall_ms }, ...since] : since;
    const elapsed_ms = Math.max(...stored.map((one) => one.elapsed_ms + Math.max(Date.now() - one.wall_ms, 0)));
    return this.runFrom({ ...clock, elapsed_ms, running: true, confirmed: false });
  }

  /** @param {NonNullable<Clock["from"]>} from @returns {Reading} */
  now({ reading, wall, steady }) {
    const [byWall, bySteady] = [Date.now() - wall, Math.round(performance.now() - steady)];
    if (Math.abs(byWall - bySteady) < SLEEP_MS) return { ...reading, elapsed_ms: reading.elapsed_ms + bySteady };
    return this.runFrom({ ...reading, elapsed_ms: reading.elapsed_ms + Math.max(byWall, bySteady), confirmed: false });
  }
}
