// The conch horn, the build stop, the end, and the pause.

import { box, key, twoLines } from "../kit/dom.js";
import { soundHorn } from "../kit/horn.js";
import { clockText, tr } from "../kit/words.js";
import { callKey } from "./intercom.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Activity, Role } from "../snapshots.js" */
/** @import { Shell } from "./shell.js" */

/** By role, the work that a signal stops first. @type {Partial<Record<Role, Activity>>} */
const FIRST_STOPPED = { base: "pay_row", site: "begin_floor", stand: "trade" };

/** Rounded up to a whole second, so that 0:00 and the end come together. @param {Desk} desk */
export function timeLeft(desk) {
  const left = desk.known.snapshot.signals.end_ms - (desk.reading?.elapsed_ms ?? 0);
  return Math.max(Math.ceil(left / 1000) * 1000, 0);
}

/** The latest signal that has come. @param {Desk} desk */
export function signalOf({ known, signalMs }) {
  const { horn_ms, build_stop_ms, end_ms } = known.snapshot.signals;
  return [
    { at: end_ms, title: tr("The end!"), text: tr("Everything stops. Now the cities are counted.") },
    { at: build_stop_ms, title: tr("Build stop!"), text: tr("No new floors. Finishing, roofs and trading go on.") },
    { at: horn_ms, title: tr("Conch horn!"), text: tr("No more rows are paid. Trading and building go on.") },
  ].find((signal) => signal.at === signalMs);
}

/** @param {Shell} shell */
export function askAboutTime(shell) {
  const text = tr("Conch horn, build stop and end then go by this time.");
  shell.confirm(`${tr("Is the time right?")} ${clockText(timeLeft(shell.desk))}`, text, tr("The time is right"), () =>
    shell.desk.clock.confirm(),
  );
}

/** Where a signal on an unconfirmed clock stops this station's own work, and the master has been asked. @param {Shell} shell */
export function unsurePart({ desk, link }) {
  if (!link.inReach && !link.failures) return null;
  const [activity, signal] = [FIRST_STOPPED[desk.seat.role], signalOf(desk)];
  if (!activity || !signal || desk.reading?.confirmed || !desk.isStopped(activity)) return null;
  return box(
    { name: "alert", class: "alert warning" },
    box(
      { name: "alertText" },
      tr("{signal} Is {time} left right?", { signal: signal.title, time: clockText(timeLeft(desk)) }),
    ),
    key("alertOption0", tr("Go on anyway"), () => desk.overrule(), { class: "small" }),
    key("alertOption1", tr("The time is right"), () => desk.clock.confirm(), { class: "primary small" }),
  );
}

/** A banner stays until the next tap. It also comes for a signal that passed while the page was closed. */
export class Signals {
  /** @param {Desk} desk */
  constructor(desk) {
    const { clock } = desk.current;
    const { reached } = desk.store.local;
    const stored = [clock, reached].map((one) => (one?.setting === clock?.setting && one?.elapsed_ms) || 0);
    this.desk = desk;
    this.game = this.gameNow();
    this.seen = desk.signalAt(Math.max(...stored));
    this.showing = false;
    this.drawn = false;
    /** A hidden tab does not hear of a pause or a new game, so it gives no signal until it has read the store again. */
    this.outOfDate = document.hidden;
  }

  /** The clock is that of the phone's game, and the signals' times those of the seat's snapshot. */
  gameNow() {
    return `${this.desk.current.game} ${this.desk.known.game}`;
  }

  dismiss() {
    if (this.drawn) this.showing = false;
  }

  /** @param {boolean} held Whether the banner must wait. */
  part(held) {
    const { reading, store, signalMs } = this.desk;
    const signal = signalOf(this.desk);
    if (this.game !== this.gameNow()) {
      // Only the clock gives a signal. Coming into a game that is past one gives none.
      this.game = this.gameNow();
      this.seen = signalMs;
      this.showing = false;
    } else if (signalMs !== this.seen && !this.outOfDate) {
      this.showing = signalMs > this.seen;
      this.seen = signalMs;
      if (this.showing) soundHorn();
      const reached = this.showing && reading?.running && { ...reading, wall_ms: Date.now() };
      if (reached) store.note(() => ({ reached }));
    }
    this.drawn = this.showing && !held;
    return (
      this.drawn && signal && key("banner", twoLines(signal.title, signal.text), () => {}, { class: "banner danger" })
    );
  }
}

/** A phone that cannot hear the end of the pause must not be locked for good, nor miss the signals. @param {Desk} desk */
function goOnAlone(desk) {
  const { reading } = desk;
  desk.clock.from = null;
  return reading && desk.store.note(() => ({ reached: { ...reading, wall_ms: Date.now() } }));
}

/** It covers a page only while that offers to serve a child. @param {Shell} shell @param {boolean} serving */
export function pausePart(shell, serving) {
  const { desk, link, page } = shell;
  const keys = desk.reading?.running === false && timeLeft(desk) > 0 && page.pauseKeys?.();
  if (!keys) return null;
  if (serving)
    return box({ name: "pauseSoon", class: "alert danger" }, tr("PAUSE! Finish with this child, then stop."));
  return box(
    { name: "pauseStop", class: "pause danger" },
    box("word", tr("PAUSE")),
    box("heading", tr("Everyone stops: no running, trading or building.")),
    box("", tr("{time} left", { time: clockText(timeLeft(desk)) })),
    box({ name: "pauseDetail", class: "heading" }, page.lastInstruction?.()),
    keys.length > 0 && box("row", keys),
    box(
      "row",
      callKey(shell, "pauseIntercom"),
      !link.inReach && key("pauseLeave", tr("Go on without the master"), () => goOnAlone(desk)),
    ),
  );
}
