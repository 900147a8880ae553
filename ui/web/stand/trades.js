// A stand's past trades, any of which can be voided.

import { box, key } from "../kit/dom.js";
import { colourName, colourNames, teamName, tr } from "../kit/words.js";
import { guttersOf } from "./gutter.js";
import { inOrder } from "./situation.js";
import { handBack, linesText, summary, when } from "./trade_text.js";
import { voidTrade } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Booking } from "./situation.js" */

export class TradesPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  title() {
    const colours = guttersOf(this.desk).map((gutter) => gutter.colour);
    return tr("Trades {name}", { name: colourNames(this.desk.looks, colours) });
  }

  /** @param {Booking} booking */
  name({ gutter }) {
    return guttersOf(this.desk).length > 1 ? colourName(this.desk.looks, gutter.colour) : "";
  }

  view() {
    const gutters = guttersOf(this.desk);
    const trades = inOrder(gutters.flatMap((gutter) => gutter.trades.map((trade) => ({ gutter, trade }))));
    return box(
      { name: "tradeList", class: "list" },
      trades.reverse().map((booking, index) => this.row(booking, index)),
      !trades.length && tr("No trades yet"),
      gutters.some((gutter) => gutter.older) && tr("Older trades are in the master's journal."),
    );
  }

  /** @param {Booking} booking @param {number} index */
  row(booking, index) {
    const { trade } = booking;
    const details = [
      when(trade),
      linesText(trade.lines),
      trade.district && tr("District {name}", { name: teamName(this.desk.looks, trade.district) }),
      trade.paper && tr("from paper"),
      trade.late && tr("marked late"),
    ];
    return box(
      `card row ${trade.side}ing`,
      box(
        "grow",
        box({ name: `trade${index}`, class: trade.void ? "struck" : "strong" }, summary(trade, this.name(booking))),
        box("small", details.filter(Boolean).join(" · ")),
      ),
      key(`void${index}`, trade.void ? tr("voided") : tr("Void"), () => this.askToVoid(booking), {
        class: "narrow small",
        off: trade.void,
      }),
    );
  }

  /** @param {Booking} booking */
  askToVoid(booking) {
    const { gutter, trade } = booking;
    const text = `${when(trade)} · ${summary(trade)}\n${handBack(gutter, trade, this.name(booking))}`;
    this.shell.confirm(
      tr("Void this trade?"),
      text,
      tr("Void"),
      () => voidTrade(this.desk, gutter.colour, trade.id),
      "danger",
    );
  }
}
