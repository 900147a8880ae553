// The game clock, run on from the master's latest reading.

/** @import { Reading } from "../snapshots.js" */
/** @import { Known } from "../types.js" */

const SLEEP_MS = 2000;

export class Clock {
  constructor() {
    /** @type {{reading: Reading | null, wall: number, steady: number} | null} */
    this.heard = null;
  }

  /** @param {Reading | null} reading */
  hear(reading) {
    this.heard = { reading, wall: Date.now(), steady: performance.now() };
  }

  /**
   * Steady time stops while a phone sleeps and begins anew with each page. Wall time bridges both, unconfirmed.
   * @param {Known} stored
   * @returns {Reading | null}
   */
  reading(stored) {
    const fresh = this.heard && this.heard.reading?.setting === stored.clock?.setting ? this.heard : null;
    const { reading, wall } = fresh ?? { reading: stored.clock, wall: stored.wall_ms };
    if (!reading?.running) return reading;
    const byWall = Date.now() - wall;
    const bySteady = fresh ? performance.now() - fresh.steady : Number.NaN;
    const awake = Math.abs(byWall - bySteady) < SLEEP_MS;
    return {
      ...reading,
      elapsed_ms: reading.elapsed_ms + Math.round(awake ? bySteady : Math.max(byWall, 0)),
      confirmed: reading.confirmed && awake,
    };
  }
}
