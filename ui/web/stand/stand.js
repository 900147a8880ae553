// The exchange stand: two taps a trade, and before them the colour where one helper serves several gutters.
// It behaves as screens/stand/stand.py does.

import { choice, keypad } from "../frame/dialogs.js";
import { key } from "../kit/dom.js";
import { colourNames, Refusal, stonesText, teamName, tr } from "../kit/words.js";
import { isHeldElsewhere, servingShift } from "./gutter.js";
import { lastInstruction, unbookedText } from "./panel.js";
import { affordable, isUnusualCount, quote } from "./prices.js";
import { Situation } from "./situation.js";
import { standView } from "./stand_view.js";
import { TillPage } from "./till.js";
import { changeText, handBack, instruction, summary } from "./trade_text.js";
import { TradesPage } from "./trades.js";
import { bookTrade, nameDistrict, openShift, voidTrade } from "./trading.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour, Side } from "../snapshots.js" */

export class StandPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    /** @type {import("./situation.js").Pending} */
    this.pending = {};
    this.turnToUncounted();
  }

  /** A stand of several gutters is led from one first count to the next. */
  turnToUncounted() {
    const { gutters, shared } = this.now;
    const next = gutters.find((gutter) => shared && !servingShift(gutter) && !isHeldElsewhere(gutter));
    this.pending = { colour: next?.colour };
  }

  get now() {
    return new Situation(this.desk, this.pending);
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return standView(this, this.now);
  }

  colour() {
    return this.now.chosen?.colour;
  }

  title() {
    const colours = this.now.inQuestion.map((gutter) => gutter.colour);
    return tr("Exchange {name}", { name: colourNames(this.desk.looks, colours) });
  }

  serving() {
    return Boolean(this.now.offer);
  }

  pauseKeys() {
    if (!["trade", "colour"].includes(this.now.mode) || this.now.goldToHandOn) return null;
    return [
      key("pauseCount", tr("Recount"), () => this.recount()),
      key("pauseTill", tr("Till"), () => this.showTill()),
      key("pauseTrades", tr("Trades"), () => this.showTrades()),
    ];
  }

  lastInstruction() {
    return lastInstruction(this.now);
  }

  /** The large key of the next game would confirm a count, so the helper must hear of a lot that is left. */
  close() {
    const { offer } = this.pending;
    const text = tr("The master has changed the game. Count the gutter, then serve the child again.");
    if (offer) choice(this.shell, unbookedText(offer), this.desk.stop ? "" : text, []);
  }

  /** @param {Side} side @param {number} stones */
  quote(side, stones) {
    const { shown, stock } = this.now;
    return quote(shown.ladder, side, stock, stones);
  }

  /** @param {Colour} colour */
  chooseColour(colour) {
    this.pending = { colour, district: this.pending.district, late: this.pending.late };
  }

  /** @param {Side} side @param {number} stones @param {number} [paid] */
  choose(side, stones, paid) {
    const { mode } = this.now;
    if (mode === "ended") throw new Refusal("game_over");
    if (mode !== "trade") return;
    this.pending = { ...this.pending, offer: stones ? this.quote(side, stones) : undefined, paid, tools: false };
  }

  /** A stone selects itself and all after it for buying; an empty place selects up to itself for selling. @param {number} place */
  touchPlace(place) {
    const { mode, stock } = this.now;
    if (mode === "count") this.setCount(place);
    else if (place <= stock) this.choose("buy", Math.min(stock - place + 1, this.now.shown.ladder.most_stones));
    else this.choose("sell", place - stock);
  }

  /** @param {number} stock */
  setCount(stock) {
    this.pending = { colour: this.pending.colour, counted: Math.max(stock, 0), takingBack: this.pending.takingBack };
  }

  /** @param {Side} side @param {number} stones */
  preview(side, stones) {
    try {
      return stones ? instruction(side, stones, this.quote(side, stones).total) : "";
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

  toggleTools() {
    this.pending.tools = !this.pending.tools;
  }

  /** For a tool that works on one gutter. @param {() => void} deed */
  withColour(deed) {
    this.pending.tools = false;
    const { now } = this;
    if (now.chosen) return deed();
    const options = now.gutters.map((gutter) => ({
      text: now.name(gutter),
      choose: () => {
        this.chooseColour(gutter.colour);
        deed();
      },
    }));
    choice(this.shell, tr("Which colour?"), "", options);
  }

  askBudget() {
    const stones = (/** @type {number} */ gold) => affordable(this.now.shown.ladder, this.now.stock, gold);
    const hint = (/** @type {number} */ gold) => {
      if (!stones(gold)) return gold ? tr("Not enough for a stone") : "";
      return `${this.preview("buy", stones(gold))}\n${changeText(this.quote("buy", stones(gold)).total, gold)}`;
    };
    const done = (/** @type {number} */ gold) => this.choose("buy", stones(gold), stones(gold) ? gold : undefined);
    this.withColour(() => {
      if (this.now.mode === "trade") keypad(this.shell, tr("How much gold does the child have?"), done, { hint });
    });
  }

  askPaid() {
    this.pending.tools = false;
    const gold = this.now.price;
    if (gold === null) return;
    const done = (/** @type {number} */ paid) => {
      this.pending.paid = paid;
    };
    keypad(this.shell, tr("It costs {gold} gold. How much does the child give?", { gold }), done, {
      hint: (paid) => (paid ? changeText(gold, paid) : ""),
    });
  }

  /** Just after a booking, nobody can tell which child is meant. @param {Colour} district */
  nameDistrict(district) {
    const { pending, desk } = this;
    const forTheNext = () => {
      this.pending.district = district === pending.district ? undefined : district;
    };
    pending.tools = false;
    const last = this.now.justBooked;
    const recent = last && Math.abs(Date.now() - last.trade.wall_ms) < last.gutter.ladder.just_booked_ms;
    if (!recent || last.trade.district || pending.district) return forTheNext();
    const forTheLast = () => nameDistrict(desk, last.gutter.colour, last.trade.id, district);
    const title = tr("District {name}: for which trade?", { name: teamName(desk.looks, district) });
    choice(this.shell, title, summary(last.trade), [
      { text: tr("The one just booked"), choose: forTheLast, tone: "primary" },
      { text: tr("The next child"), choose: forTheNext },
    ]);
  }

  cancel() {
    this.pending = {};
  }

  allowLate() {
    this.pending = { late: true };
  }

  /** @param {number} stock The count on the screen. */
  confirmCount(stock) {
    const { shown: gutter, expected } = this.now;
    const count = async () => {
      if (this.now.mode === "count") await openShift(this.desk, gutter.colour, stock);
      this.turnToUncounted();
    };
    if (!isUnusualCount(gutter.ladder, expected, stock)) return count();
    const title = tr("Really {stones} in the gutter?", { stones: stonesText(stock) });
    const text = tr("There should be {n}. All prices follow from your count.", { n: expected });
    this.shell.confirm(title, text, tr("Yes, I have counted them"), count);
  }

  async book() {
    const { offer, shown } = this.now;
    const { colour, district, late, paid } = this.pending;
    if (!offer) return;
    try {
      await bookTrade(this.desk, shown.colour, offer, { district, late });
      this.pending = { paid, fresh: true };
    } catch (refusal) {
      const { code } = /** @type {Refusal} */ (refusal);
      if (code === "game_over") return this.askLate();
      if (code !== "write_failed") this.pending = { colour, district, late };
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
    const { now } = this;
    if (!now.lastTrade) return;
    const { gutter, trade } = now.lastTrade;
    const action = handBack(gutter, trade, now.name(gutter));
    const undo = async () => {
      await voidTrade(this.desk, gutter.colour, trade.id);
      this.pending = { fresh: true };
    };
    this.shell.confirm(action, tr("This undoes: {trade}", { trade: summary(trade) }), tr("Undo"), undo, "danger");
  }

  takeBack() {
    const count = () => {
      this.pending = { colour: this.pending.colour, takingBack: true };
    };
    const text = tr("The other device must then stop. Do it only if the stones are with you. You count them next.");
    this.shell.confirm(tr("Take the gutter back?"), text, tr("Take it back"), count, "danger");
  }

  recount() {
    this.withColour(() => this.setCount(this.now.stock));
  }

  askCount() {
    const title = tr("How many stones are in the gutter?");
    keypad(this.shell, title, (stock) => this.setCount(stock), { initial: this.now.stock, longest: 4 });
  }

  showTrades() {
    this.pending.tools = false;
    this.shell.show(new TradesPage(this.shell));
  }

  showTill() {
    this.pending.tools = false;
    this.shell.show(new TillPage(this.shell));
  }
}
