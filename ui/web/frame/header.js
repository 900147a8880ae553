// The bar at the top of every page: the station, the clock, what waits, and the call to the leader.

import { box, filled, key, twoLines } from "../kit/dom.js";
import { clockText, seatTitle, tr, trn } from "../kit/words.js";
import { ConnectionPage } from "./connection.js";
import { callKey } from "./intercom.js";
import { signalAt, timeLeft } from "./signals.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { StandPage } from "../stand/stand.js" */
/** @import { Shell } from "./shell.js" */

/** @param {Desk} desk */
export function clockChip(desk) {
  const reading = desk.reading;
  if (!reading) return { text: tr("Clock not started"), tone: "" };
  const time = clockText(timeLeft(desk));
  if (!reading.confirmed) return { text: tr("{time} unconfirmed", { time }), tone: "warning" };
  if (!reading.running) return { text: tr("Paused {time}", { time }), tone: "warning" };
  const signal = signalAt(desk, reading.elapsed_ms);
  return signal ? { text: `${signal.title} ${time}`, tone: "danger" } : { text: tr("{time} left", { time }), tone: "" };
}

/** @param {Shell} shell */
function linkChip({ desk, link }) {
  if (desk.writeFailed) return { lines: [tr("Cannot save")], tone: "danger" };
  const unsent = link.unsent();
  const trades = unsent.filter((entry) => entry[7] === "TradeBooked").length;
  const waiting = trades
    ? trn("{n} trade waits", "{n} trades wait", trades)
    : unsent.length > 0 && trn("{n} entry waits", "{n} entries wait", unsent.length);
  if (link.refused || desk.known.rejected.length) return { lines: [tr("Turned away"), waiting], tone: "danger" };
  if (!link.inReach) return { lines: [tr("No connection"), waiting || tr("all sent")], tone: "warning" };
  return waiting ? { lines: [waiting], tone: "" } : { lines: [`✓ ${tr("all sent")}`], tone: "good" };
}

/** @param {Shell} shell */
export function headerPart(shell) {
  const { desk, pages, page } = shell;
  const [clock, link] = [clockChip(desk), linkChip(shell)];
  const title = page.title?.() ?? seatTitle(desk.looks, desk.seat);
  const showConnection = () => page instanceof ConnectionPage || shell.show(new ConnectionPage(shell));
  // A stand of several gutters has a colour only while one is chosen.
  const colour = desk.seat.others.length ? /** @type {Partial<StandPage>} */ (page).colour?.() : desk.seat.colour;
  return box(
    { class: "header", style: colour ? filled(desk.looks[colour].shade) : {} },
    pages.length > 1 && key("back", `← ${tr("Back")}`, () => pages.length > 1 && pages.pop()),
    box(
      "titles",
      box({ name: "title", class: "title" }, title),
      box(
        "chips",
        desk.known.snapshot.practice && box({ name: "practiceMark", class: "chip practice" }, tr("PRACTICE")),
        box({ name: "clockChip", class: `chip ${clock.tone}` }, clock.text),
      ),
    ),
    pages.length === 1 && callKey(shell),
    key("linkChip", twoLines(link.lines[0], link.lines[1]), showConnection, { class: `link ${link.tone}` }),
  );
}
