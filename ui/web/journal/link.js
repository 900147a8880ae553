// Carries a desk's entries to the master, and its answers into the store. Every request may be repeated at will.

import { given } from "../kit/words.js";

/** @import { Entry } from "../snapshots.js" */
/** @import { Known } from "../types.js" */
/** @import { Desk } from "./desk.js" */

const PATIENCE_MS = 4000;
const EVERY_MS = 1500;
const DRIFT_MS = 1000;

/** The master has answered, and has stored nothing. */
export class Refused extends Error {
  /** @param {{code: string, text: string}} answer */
  constructor({ code, text }) {
    super(code);
    this.code = code;
    this.text = text;
  }
}

/** A plain text body spares a rescued page the browser's question first. @param {string} url @param {object} fields */
export async function post(url, fields) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const body = JSON.stringify({ v: given.protocol.version, ...fields });
    const response = await fetch(url, { method: "POST", body, signal: patience.signal });
    const answer = await response.json();
    if (!response.ok) throw new Refused(answer);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

export class Link {
  /** @param {Desk} desk @param {() => void} redraw */
  constructor(desk, redraw) {
    this.desk = desk;
    this.redraw = redraw;
    this.everyMs = EVERY_MS;
    this.inReach = false;
    /** @type {Refused | null} */
    this.refused = null;
    this.failures = 0;
    this.busy = false;
    this.again = false;
    this.ended = false;
    this.timer = 0;
  }

  /** Syncs soon, but after the frame that shows a booking. From then on it repeats by itself. */
  soon(delay = 50) {
    clearTimeout(this.timer);
    if (this.busy) this.again = true;
    else if (!this.ended) this.timer = setTimeout(() => this.run(), delay);
  }

  async run() {
    this.busy = true;
    this.again = false;
    // A tab in the background would only make the master unsure which station this phone is.
    const more = document.hidden && !this.unsent().length ? false : await this.sync();
    this.busy = false;
    this.redraw();
    this.soon(more || this.again ? 100 : this.everyMs);
  }

  /** One exchange. True if it got entries across and more are left. */
  async sync() {
    const { store, seat, name } = this.desk;
    try {
      await store.refresh();
      /** @type {Known | undefined} */
      const before = store.local.known[name];
      const unsent = this.unsent();
      const written = unsent.map(([, stream, seq]) => [stream, seq]);
      // After a rescue code both addresses are tried in turn, as the master may go back to the old one.
      const master = this.failures % 2 ? "" : store.local.master;
      const answer = await post(`${master}/sync`, {
        token: store.local.token,
        seat,
        entries: portion(unsent, before),
        written: Object.fromEntries(Object.entries(Object.fromEntries(written)).slice(-given.protocol.most_streams)),
        seen: before?.tag ?? "",
      });
      this.desk.clock.hear(answer.clock);
      await this.keep({ ...answer, snapshot: answer.snapshot ?? before?.snapshot, wall_ms: Date.now() });
      this.inReach = true;
      this.refused = null;
      const left = this.unsent().length;
      return left > 0 && left !== unsent.length;
    } catch (cause) {
      this.inReach = false;
      this.refused = cause instanceof Refused ? cause : null;
      this.failures += 1;
      return false;
    }
  }

  /** What the master lacks: of the current game all, and of others the streams that never arrived anywhere. */
  unsent() {
    const { entries, local } = this.desk.store;
    /** @type {Known | undefined} */
    const known = local.known[this.desk.name];
    const heads = known?.heads ?? local.arrived;
    const lacking = entries.filter(([, name, seq]) => seq > (heads[name] ?? 0) && !local.dropped.includes(name));
    const owed = new Set(lacking.filter(([, name, seq]) => seq > (local.arrived[name] ?? 0)).map(([, name]) => name));
    return lacking.filter(([game, name]) => known?.games.includes(game) || owed.has(name));
  }

  /** Writes only when the answer holds news. @param {Known} answer */
  keep(answer) {
    const { store, name } = this.desk;
    /** @param {Known} known */
    const gist = ({ build, tag, heads, games, game, lamport, rejected, clock }) =>
      JSON.stringify([build, tag, heads, games, game, lamport, rejected, clock?.setting, clock?.confirmed]);
    /** @param {Known} known */
    const began = ({ clock, wall_ms }) => (clock?.running ? wall_ms - clock.elapsed_ms : 0);
    return store.change(() => {
      const { known, arrived } = store.local;
      const old = known[name];
      if (old && gist(old) === gist(answer) && Math.abs(began(old) - began(answer)) < DRIFT_MS) return {};
      const heads = Object.entries(answer.heads).map(([stream, seq]) => [stream, Math.max(seq, arrived[stream] ?? 0)]);
      return { local: { known: { ...known, [name]: answer }, arrived: { ...arrived, ...Object.fromEntries(heads) } } };
    }, "relaxed");
  }
}

/** As many as one request takes. Of a rejected stream only the entry at which it stops. @param {Entry[]} unsent @param {Known} [known] */
function portion(unsent, known) {
  let room = given.protocol.largest_body / 2;
  return unsent
    .filter(([, stream, seq]) => !known?.rejected.some((one) => one.stream === stream && one.seq < seq))
    .slice(0, given.protocol.most_entries)
    .filter((entry, index) => {
      room -= JSON.stringify(entry).length;
      return index === 0 || room > 0;
    });
}
