// Carries a desk's entries to the master, and its answers into the store. Every request may be repeated at will.

import { given } from "../kit/words.js";
import { Desk } from "./desk.js";
import { keptAfter } from "./kept_games.js";
import { isTypedIn, lastAnswer, unsaved, unsent } from "./outbox.js";
import { BUILD, CHECK, leaveCheck } from "./store.js";

/** @import { Entry, Join, Rejected, Sync, Synced, Welcome } from "../snapshots.js" */
/** @import { Known, Local } from "../types.js" */
/** @import { Store } from "./store.js" */

const PATIENCE_MS = 4000;
const READING_MS = 30000;
const EVERY_MS = 1500;
const DRIFT_MS = 1000;
const MOST_SEATS = 32;
const FOR_GOOD = ["phone_invitation_lapsed", "phone_malformed"];
const UNTIL_SCANNED = ["phone_removed", "phone_unknown", "phone_wrong_seat"];

/** The master has answered, and has stored nothing. */
export class Refused extends Error {
  /** @param {{code: string, text: string}} answer */
  constructor({ code, text }) {
    super(code);
    this.code = code;
    this.text = text;
  }
}

/**
 * A plain text body spares a rescued page the browser's question first. The patience is that for a link of 8 kbit/s.
 * @template {Join | Sync} Request
 * @param {string} url
 * @param {Request} request
 * @returns {Promise<Request extends Join ? Welcome : Synced>}
 */
export async function post(url, request) {
  const patience = new AbortController();
  const body = JSON.stringify({ ...request, check: CHECK || undefined });
  let timer = setTimeout(() => patience.abort(), PATIENCE_MS + body.length);
  try {
    const response = await fetch(url, { method: "POST", body, signal: patience.signal });
    clearTimeout(timer);
    timer = setTimeout(() => patience.abort(), READING_MS);
    const answer = await response.json();
    if (CHECK && answer.code === "phone_check_over") leaveCheck();
    if (!response.ok) throw new Refused(answer);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

function model() {
  const iPad = /Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 1;
  return /iPhone|iPad|Android/.exec(navigator.userAgent)?.[0] ?? (iPad ? "iPad" : "");
}

/** @param {Store} store @param {string} invitation @returns {Join} */
export function introduction(store, invitation) {
  return { v: given.protocol.version, token: store.local.token, invitation, build: BUILD, model: model() };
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
    /** Set when a station's code was just scanned: the phone then goes to that master's game, whichever it is. */
    this.follows = false;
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
    const more = document.hidden && !unsent(this.desk.store).length ? false : await this.sync();
    this.busy = false;
    this.redraw();
    this.soon(more || this.again ? 100 : this.everyMs);
  }

  /** One exchange. True if another should follow at once: it got entries across and more are left, or it brought a new game. */
  async sync() {
    const { store, name, clock } = this.desk;
    await store.refresh().catch(() => {}); // What waits is sent from memory then.
    const [before, waiting] = [store.local.known[name], unsent(store)];
    try {
      // After a rescue code both addresses are tried in turn, as the master may go back to the old one.
      const master = this.failures % 2 ? "" : store.local.master;
      if (master && store.local.rescue) await this.bringGame();
      const request = this.request(waiting);
      const answer = await post(`${master}/sync`, request);
      const snapshot = /** @type {Known["snapshot"] | null} */ (answer.snapshot) ?? before?.snapshot;
      clock.hear(answer.clock);
      await store.note(() => this.news({ ...answer, snapshot, wall_ms: Date.now(), page: BUILD }));
      this.inReach = true;
      this.follows = false;
      this.refused = null;
      const left = unsent(store).length;
      return (left > 0 && left !== waiting.length) || answer.game !== request.game;
    } catch (cause) {
      this.inReach = false;
      this.refused = cause instanceof Refused ? cause : null;
      this.failures += 1;
      const code = this.refused?.code ?? "";
      if (UNTIL_SCANNED.includes(code)) await store.note(() => this.turnedAway(code));
      return false;
    }
  }

  /** Answers a rescue code with this phone's seats and game. Its own entries then follow as ever. */
  async bringGame() {
    const { store, name } = this.desk;
    const { known, invitations, kept, master, rescue } = store.local;
    const earlier = new Set([...Object.values(invitations), ...Object.keys(known)].filter((one) => one !== name));
    const seats = [...earlier, name].slice(-MOST_SEATS).map((one) => new Desk(store, one).seat);
    const clock = known[name] ? this.desk.reading : null;
    await post(`${master}/join`, { ...introduction(store, rescue), seats, kept, clock }).catch((cause) => {
      // A master that knows this phone needs no invitation, so one that has lapsed must not block the way.
      if (!(cause instanceof Refused && FOR_GOOD.includes(cause.code))) throw cause;
    });
    await store.note(() => ({ rescue: "" }));
  }

  /** @param {Entry[]} waiting @returns {Sync} */
  request(waiting) {
    const { store, seat, name } = this.desk;
    const { token, known, turned_away, kept } = store.local;
    const { version, most_streams } = given.protocol;
    const written = new Map(waiting.map(([, stream, seq]) => [stream, seq]));
    return {
      v: version,
      token,
      seat,
      entries: turned_away[name] ? [] : portion(waiting, lastAnswer(store)),
      written: Object.fromEntries([...written].slice(-most_streams)),
      seen: known[name]?.tag ?? "",
      game: this.follows ? "" : (lastAnswer(store)?.game ?? ""),
      kept: kept.map(([game, stream, seq]) => [game, stream, seq]),
      games: [...new Set([...store.entries, ...kept].map(([game]) => game))].slice(-most_streams),
      unsaved: unsaved(store),
    };
  }

  /** @param {string} code @returns {Partial<Local>} */
  turnedAway(code) {
    const { store, name } = this.desk;
    const { known, turned_away } = store.local;
    const seats = code === "phone_wrong_seat" ? [name] : Object.keys(known);
    if (seats.every((seat) => turned_away[seat] === code)) return {};
    return { turned_away: { ...turned_away, ...Object.fromEntries(seats.map((seat) => [seat, code])) } };
  }

  /** What to store of an answer; nothing if it holds no news. @param {Known} answer @returns {Partial<Local>} */
  news(answer) {
    const { store, name } = this.desk;
    const { known, arrived, answered, dropped, reached } = store.local;
    const { [name]: wasTurnedAway, ...turned_away } = store.local.turned_away;
    /** @param {Known} known */
    const gist = ({ build, tag, heads, games, held, game, lamport, rejected, clock }) =>
      JSON.stringify([build, tag, heads, games, held, game, lamport, rejected, clock?.setting, clock?.confirmed]);
    /** @param {Known} known */
    const began = ({ clock, wall_ms }) => (clock?.running ? wall_ms - clock.elapsed_ms : 0);
    const old = known[name];
    const same = old && gist(old) === gist(answer) && Math.abs(began(old) - began(answer)) < DRIFT_MS;
    const { clock } = answer;
    const early = reached && clock?.confirmed && (!clock.running || reached.elapsed_ms > clock.elapsed_ms + DRIFT_MS);
    const kept = keptAfter(store, answer);
    const keepsSame = String(kept) === String(store.local.kept);
    if (same && keepsSame && answered === name && !wasTurnedAway && !early) return {};
    const heads = Object.entries(answer.heads).map(([stream, seq]) => [stream, Math.max(seq, arrived[stream] ?? 0)]);
    // What the master rejects can never arrive, so it is let go once the leader has entered it by hand.
    const entered = (/** @type {Rejected} */ { stream, seq }) =>
      store.entries.every((entry) => entry[1] !== stream || entry[2] < seq || isTypedIn(answer, entry));
    return {
      known: { ...known, [name]: answer },
      answered: name,
      kept,
      arrived: { ...arrived, ...Object.fromEntries(heads) },
      dropped: [...dropped, ...answer.rejected.filter(entered).map((one) => one.stream)],
      turned_away,
      reached: early ? null : reached,
    };
  }
}

/** As many as one request takes. Of a rejected stream only the entry at which it stops. @param {Entry[]} waiting @param {Known} [known] */
function portion(waiting, known) {
  let room = given.protocol.largest_body / 2;
  return waiting
    .filter(([, stream, seq]) => !known?.rejected.some((one) => one.stream === stream && one.seq < seq))
    .slice(0, given.protocol.most_entries)
    .filter((entry, index) => {
      room -= JSON.stringify(entry).length;
      return index === 0 || room > 0;
    });
}
