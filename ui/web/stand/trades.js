// A stand's past trades, any of which can be voided.

import { box, key } from "../kit/dom.js";
import { teamName, tr } from "../kit/words.js";
import { gutterOf } from "./gutter.js";
import { handBack, linesText, summary, when } from "./trade_text.js";
import { voidTrade } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Trade } from "../snapshots.js" */

export class TradesPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  title() {
    return tr("Trades");
  }

  view() {
    const { trades, older } = gutterOf(this.desk);
    return box(
      { name: "tradeList", class: "list" },
      [...trades].reverse().map((trade, index) => this.row(trade, index)),
      !trades.length && tr("No trades yet"),
      older && tr("Older trades are in the master's journal."),
    );
  }

  /** @param {Trade} trade @param {number} index */
  row(trade, index) {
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
        box({ name: `trade${index}`, class: trade.void ? "struck" : "strong" }, summary(trade)),
        box("small", details.filter(Boolean).join(" · ")),
      ),
      key(`void${index}`, trade.void ? tr("voided") : tr("Void"), () => this.askToVoid(trade), {
        class: "narrow small",
        off: trade.void,
      }),
    );
  }

  /** @param {Trade} trade */
  askToVoid(trade) {
    const text = `${when(trade)} · ${summary(trade)}\n${handBack(gutterOf(this.desk), trade)}`;
    this.shell.confirm(tr("Void this trade?"), text, tr("Void"), () => voidTrade(this.desk, trade.id), "danger");
  }
}
