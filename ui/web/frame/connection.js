// How the link stands, what waits on this phone, and the last resort for it.

import { box, key } from "../kit/dom.js";
import { colourName, refusedText, tr, wifiAdvice } from "../kit/words.js";
import { summary } from "../stand/trade_text.js";

/** @import { Shell } from "./shell.js" */

export class ConnectionPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  title() {
    return tr("Connection");
  }

  /** Those that wait and still count. */
  get trades() {
    const voided = new Set(this.desk.waitingOf("TradeVoided").map((entry) => entry.event.trade));
    return this.desk.waitingOf("TradeBooked").filter((entry) => !voided.has(entry.id));
  }

  view() {
    const { shell, desk, trades } = this;
    const { link } = shell;
    const refusals = new Set([link.refused, ...desk.known.rejected].map((one) => one && refusedText(one)));
    const stuck = !link.inReach || desk.known.rejected.length > 0;
    const state = link.inReach
      ? `✓ ${tr("The master is in reach.")}`
      : tr("No connection. You can work on: everything is saved here, and is sent later.");
    return box(
      { name: "connection", class: "list" },
      box({ name: "linkState", class: `card ${link.inReach ? "good" : "warning"}` }, state),
      [...refusals].map((text) => text && box("card danger", text)),
      desk.known.build !== location.pathname.split("/")[1] &&
        box("card", tr("The master has a newer page. Scan the station's code again when there is time.")),
      stuck &&
        trades.length > 0 && [
          box("heading", tr("Waiting on this phone")),
          ...trades.map(({ event }, index) =>
            box(
              { name: `waiting${index}` },
              `${index + 1}. ${colourName(desk.looks, event.colour)}, ${summary(event)}`,
            ),
          ),
          box(
            "",
            tr(
              "If the master has a new address, scan its rescue code. If nothing helps, the leader types this list in.",
            ),
          ),
          key("handOver", tr("The leader has typed them in"), () => this.askToHandOver()),
        ],
      box({ name: "wifiAdvice", class: "small" }, wifiAdvice()),
      key("language", "Deutsch / English", () => shell.switchLanguage()),
    );
  }

  /** The voids travel behind their trades, so the sheet alone counts should both arrive after all. */
  askToHandOver() {
    const { desk, trades } = this;
    const handOver = () =>
      desk.write((add) => {
        for (const { id, event } of trades) {
          add("TradeVoided", { colour: event.colour, shift: event.shift, trade: id, after_sheet: event.after_sheet });
        }
        return { dropped: [...desk.store.local.dropped, ...desk.known.rejected.map((one) => one.stream)] };
      });
    const text = tr("They are voided on this phone, so that they never count twice. Recount before you trade on.");
    this.shell.confirm(tr("Is the sheet booked on the master?"), text, tr("Void"), handOver, "danger");
  }
}
