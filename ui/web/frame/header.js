// The bar at the top of every page: the station, the clock, what waits, and the call to the leader.

import { box, emblem, filled, key, twoLines } from "../kit/dom.js";
import { clockText, seatTitle, tr } from "../kit/words.js";
import { showConnection, waitingText } from "./connection.js";
import { callKey } from "./intercom.js";
import { askAboutTime, signalOf, timeLeft } from "./signals.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { StandPage } from "../stand/stand.js" */
/** @import { Shell } from "./shell.js" */

/** @param {Desk} desk */
export function clockChip(desk) {
  const reading = desk.reading;
  if (!reading) return { text: tr("Clock not started"), tone: "" };
  const time = clockText(timeLeft(desk));
  const signal = signalOf(desk);
  if (!reading.running && timeLeft(desk) > 0) return { text: tr("Paused {time}", { time }), tone: "warning" };
  const unsure = !reading.confirmed && tr("{time} unconfirmed", { time });
  if (signal) return { text: `${signal.title} ${unsure || time}`, tone: "danger" };
  return unsure ? { text: unsure, tone: "warning" } : { text: tr("{time} left", { time }), tone: "" };
}

/** @param {Shell} shell */
function linkChip({ desk, link }) {
  const { store } = desk;
  const waiting = waitingText(store);
  if (link.refused || desk.current.rejected.length) return { lines: [tr("Turned away"), waiting], tone: "danger" };
  if (desk.writeFailed || store.failing) return { lines: [tr("Cannot save"), waiting], tone: "danger" };
  if (!link.inReach) return { lines: [tr("No connection"), waiting || tr("all sent")], tone: "warning" };
  return waiting ? { lines: [waiting], tone: "" } : { lines: ["✓", tr("all sent")], tone: "good" };
}

/** @param {Shell} shell */
export function headerPart(shell) {
  const { desk, pages, page } = shell;
  const [clock, link] = [clockChip(desk), linkChip(shell)];
  const title = page.title?.() ?? seatTitle(desk.looks, desk.seat);
  const tap = desk.reading?.confirmed === false ? () => askAboutTime(shell) : undefined;
  // A stand of several gutters has a colour only while one is chosen.
  const colour = desk.seat.others.length ? /** @type {Partial<StandPage>} */ (page).colour?.() : desk.seat.colour;
  return box(
    { class: "header", style: colour ? filled(desk.looks[colour].shade) : {} },
    pages.length > 1 && key("back", `← ${tr("Back")}`, () => pages.length > 1 && pages.pop()),
    box(
      desk.known.snapshot.practice ? "titles practising" : "titles",
      box({ name: "title", class: "title" }, desk.seat.role === "base" && emblem(desk.colour), title),
      box(
        "chips",
        desk.known.snapshot.practice && box({ name: "practiceMark", class: "chip practice" }, tr("PRACTICE")),
        box({ name: "clockChip", class: `chip ${clock.tone}`, tap }, clock.text),
      ),
    ),
    pages.length === 1 && !desk.stop && callKey(shell),
    key("linkChip", twoLines(link.lines[0], link.lines[1]), () => showConnection(shell), {
      class: `link ${link.tone}`,
    }),
  );
}
