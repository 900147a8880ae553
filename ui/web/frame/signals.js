// The conch horn, the build stop, the end, and the pause.

import { box, key, twoLines } from "../kit/dom.js";
import { soundHorn } from "../kit/horn.js";
import { clockText, tr } from "../kit/words.js";
import { callKey } from "./intercom.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Shell } from "./shell.js" */

/** Rounded up to a whole second, so that 0:00 and the end come together. @param {Desk} desk */
export function timeLeft(desk) {
  const left = desk.known.snapshot.signals.end_ms - (desk.reading?.elapsed_ms ?? 0);
  return Math.max(Math.ceil(left / 1000) * 1000, 0);
}

/** The latest signal that has come. @param {Desk} desk @param {number} elapsed */
export function signalAt(desk, elapsed) {
  const { horn_ms, build_stop_ms, end_ms } = desk.known.snapshot.signals;
  return [
    { at: end_ms, title: tr("The end!"), text: tr("Everything stops. Now the cities are counted.") },
    { at: build_stop_ms, title: tr("Build stop!"), text: tr("No new floors. Finishing, roofs and trading go on.") },
    { at: horn_ms, title: tr("Conch horn!"), text: tr("No more rows are paid. Trading and building go on.") },
  ].find((signal) => elapsed >= signal.at);
}

/** A banner stays until the next tap. */
export class Signals {
  /** @param {Desk} desk */
  constructor(desk) {
    this.desk = desk;
    /** @type {number | null} */
    this.seen = null;
    this.showing = false;
    this.drawn = false;
  }

  dismiss() {
    if (this.drawn) this.showing = false;
  }

  /** @param {boolean} held Whether the banner must wait. */
  part(held) {
    const reading = this.desk.reading;
    const signal = reading && signalAt(this.desk, reading.elapsed_ms);
    const at = signal?.at ?? -1;
    if (reading?.confirmed !== false && at !== this.seen) {
      this.showing = this.seen !== null && at > this.seen;
      this.seen = at;
      if (this.showing) soundHorn();
    }
    this.drawn = this.showing && !held;
    return (
      this.drawn && signal && key("banner", twoLines(signal.title, signal.text), () => {}, { class: "banner danger" })
    );
  }
}

/** A phone that cannot hear the end of the pause must not be locked for good. @param {Shell} shell @param {boolean} serving */
export function pausePart(shell, serving) {
  const { desk, link, page } = shell;
  const paused = desk.reading?.running === false && timeLeft(desk) > 0;
  shell.leftPause &&= paused && !link.inReach;
  if (!paused || shell.leftPause || page.bare) return null;
  if (serving)
    return box({ name: "pauseSoon", class: "alert danger" }, tr("PAUSE! Finish with this child, then stop."));
  const leave = () => {
    shell.leftPause = true;
  };
  return box(
    { name: "pauseStop", class: "pause danger" },
    box("word", tr("PAUSE")),
    box("heading", tr("Everyone stops: no running, trading or building.")),
    box("", tr("{time} left", { time: clockText(timeLeft(desk)) })),
    box({ name: "pauseDetail", class: "heading" }, page.lastInstruction?.()),
    callKey(shell, "pauseIntercom"),
    !link.inReach && key("pauseLeave", tr("Go on without the master"), leave),
  );
}
