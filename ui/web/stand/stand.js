// The exchange stand: two taps a trade. It behaves as screens/stand/stand.py does.

import { choice, keypad } from "../frame/dialogs.js";
import { COLOURS, Refusal, teamName, tr } from "../kit/words.js";
import { gutterOf, lastTrade, servingShift, stockOf } from "./gutter.js";
import { affordable, quote } from "./prices.js";
import { standView } from "./stand_view.js";
import { TillPage } from "./till.js";
import { bookedText, changeText, handBack, instruction, summary } from "./trade_text.js";
import { TradesPage } from "./trades.js";
import { bookTrade, nameDistrict, openShift, voidTrade } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour, Side } from "../snapshots.js" */
/** @import { Quote } from "../types.js" */

/**
 * What is chosen but not booked. `counted` is set during a recount; `late` unlocks one trade after the end.
 * @typedef {{offer?: Quote, district?: Colour, paid?: number, counted?: number, late?: boolean}} Pending
 */

export class StandPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    /** @type {Pending} */
    this.pending = {};
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return standView(this);
  }

  colour() {
    return this.desk.colour;
  }

  serving() {
    return Boolean(this.pending.offer);
  }

  lastInstruction() {
    return bookedText(this.gutter);
  }

  get gutter() {
    return gutterOf(this.desk);
  }

  get stock() {
    return this.pending.counted ?? stockOf(this.gutter);
  }

  /** A lot stays on the screen even if the shift ends, so that a tap meant to book it confirms no count. */
  get mode() {
    const { counted, offer, late } = this.pending;
    if (counted !== undefined || (!offer && !servingShift(this.gutter))) return "count";
    return !offer && !late && this.desk.isStopped("trade") ? "ended" : "trade";
  }

  /** What change is worked out from: the purchase on the screen, or else the one just booked. */
  get price() {
    const { offer } = this.pending;
    const lot = offer ? { side: offer.side, gold: offer.total } : lastTrade(this.gutter);
    return lot?.side === "buy" ? lot.gold : null;
  }

  /** @param {Side} side @param {number} stones @param {number} [paid] */
  choose(side, stones, paid) {
    if (this.mode === "ended") throw new Refusal("game_over");
    const offer = stones ? quote(this.gutter.ladder, side, this.stock, stones) : undefined;
    this.pending = { ...this.pending, offer, paid };
  }

  /** A stone selects itself and all after it for buying; an empty place selects up to itself for selling. @param {number} place */
  touchPlace(place) {
    if (this.mode === "count") this.setCount(place);
    else if (place <= this.stock) this.choose("buy", this.stock - place + 1);
    else this.choose("sell", place - this.stock);
  }

  /** @param {number} stock */
  setCount(stock) {
    this.pending = { counted: Math.max(stock, 0) };
  }

  /** @param {Side} side @param {number} stones */
  preview(side, stones) {
    try {
      return stones ? instruction(side, stones, quote(this.gutter.ladder, side, this.stock, stones).total) : "";
    } catch (refusal) {
      return /** @type {Refusal} */ (refusal).message;
    }
  }

  /** @param {Side} side */
  askLot(side) {
    const title =
      side === "buy" ? tr("How many stones does the child buy?") : tr("How many stones does the child sell?");
    keypad(this.shell, title, (n) => this.choose(side, n), { hint: (n) => this.preview(side, n), longest: 4 });
  }

  askBudget() {
    const stones = (/** @type {number} */ gold) => affordable(this.gutter.ladder, this.stock, gold);
    const hint = (/** @type {number} */ gold) => {
      if (!stones(gold)) return gold ? tr("Not enough for a stone") : "";
      const { total } = quote(this.gutter.ladder, "buy", this.stock, stones(gold));
      return `${this.preview("buy", stones(gold))}\n${changeText(total, gold)}`;
    };
    keypad(this.shell, tr("How much gold does the child have?"), (gold) => this.choose("buy", stones(gold), gold), {
      hint,
    });
  }

  askPaid() {
    const gold = this.price ?? 0;
    const done = (/** @type {number} */ paid) => {
      this.pending.paid = paid;
    };
    keypad(this.shell, tr("It costs {gold} gold. How much does the child give?", { gold }), done, {
      hint: (paid) => (paid ? changeText(gold, paid) : ""),
    });
  }

  askCount() {
    const title = tr("How many stones are in the gutter?");
    keypad(this.shell, title, (stock) => this.setCount(stock), { initial: this.stock, longest: 4 });
  }

  askDistrict() {
    const options = COLOURS.map((district) => ({
      text: teamName(this.desk.looks, district),
      choose: () => this.nameDistrict(district),
      tone: district === this.pending.district ? "primary" : "",
    }));
    choice(this.shell, tr("Which district is the child from?"), "", options);
  }

  /** Just after a booking, nobody can tell which child is meant. @param {Colour} district */
  nameDistrict(district) {
    const { pending, gutter, desk } = this;
    const forTheNext = () => {
      this.pending.district = district === pending.district ? undefined : district;
    };
    const last = lastTrade(gutter);
    const justBooked = last && Math.abs(Date.now() - last.wall_ms) < gutter.ladder.just_booked_ms;
    if (!justBooked || last.district || pending.offer || pending.district) return forTheNext();
    choice(
      this.shell,
      tr("District {name}: for which trade?", { name: teamName(desk.looks, district) }),
      summary(last),
      [
        { text: tr("The one just booked"), choose: () => nameDistrict(desk, last.id, district), tone: "primary" },
        { text: tr("The next child"), choose: forTheNext },
      ],
    );
  }

  cancel() {
    this.pending = {};
  }

  allowLate() {
    this.pending = { late: true };
  }

  /** @param {number} stock The count on the screen. */
  async confirmCount(stock) {
    if (this.mode === "count") await openShift(this.desk, stock);
    this.cancel();
  }

  async book() {
    const { offer, district, late, paid } = this.pending;
    if (!offer) return;
    try {
      await bookTrade(this.desk, offer, { district, late });
      this.cancel();
    } catch (refusal) {
      const { code } = /** @type {Refusal} */ (refusal);
      if (code === "game_over") return this.askLate();
      if (code !== "write_failed") this.pending = { district, late };
      if (code === "price_changed") this.choose(offer.side, offer.stones, paid);
      throw refusal;
    }
  }

  askLate() {
    const text = tr("Book it only if the child was already being served. The master sees it as late.");
    this.shell.confirm(tr("The game is over."), text, tr("Book late"), () => {
      this.pending.late = true;
      return this.book();
    });
  }

  undo() {
    const trade = lastTrade(this.gutter);
    if (!trade) return;
    const action = handBack(this.gutter, trade);
    const takeBack = async () => {
      await voidTrade(this.desk, trade.id);
      this.cancel();
      this.shell.tell(tr("Undone. {action}", { action }));
    };
    this.shell.confirm(action, tr("This undoes: {trade}", { trade: summary(trade) }), tr("Undo"), takeBack, "danger");
  }

  showTrades() {
    this.shell.show(new TradesPage(this.shell));
  }

  showTill() {
    this.shell.show(new TillPage(this.shell));
  }
}
