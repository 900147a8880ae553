// The frame of a station: which page is shown, and the notices, dialogs and stops that lie over it.

import { Link } from "../journal/link.js";
import { unsaved } from "../journal/outbox.js";
import { keepBackSteps } from "../kit/back.js";
import { box, draw, key, part } from "../kit/dom.js";
import { language, Refusal, setLanguage, teamName, tr } from "../kit/words.js";
import { choice } from "./dialogs.js";
import { clockChip, headerPart } from "./header.js";
import { alertPart, confirmArrivals } from "./intercom.js";
import { pausePart, Signals, unsurePart } from "./signals.js";
import { StopPage } from "./stop.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Part } from "../kit/dom.js" */

/**
 * @typedef {object} Page
 * @property {() => Part} view
 * @property {() => string} [title] By default the seat's.
 * @property {() => boolean} [serving] Whether a child is being served, whom nothing may interrupt.
 * @property {() => Part[] | null} [pauseKeys] While it offers to serve a child, a pause covers it with these keys.
 * @property {() => string} [lastInstruction] For a helper who is still counting out when a pause comes.
 * @property {() => void} [close] Called on the first page when a stop or another game has taken its place.
 * @property {() => void} [drawn] For what can only be done once the view is on the page.
 * @property {boolean} [live] Whether it shows passing time.
 * @property {boolean} [bare] Whether it draws its own header and signals.
 */

const NOTICE_MS = 5000;

export class Shell {
  /** @param {HTMLElement} root @param {Desk} desk @param {new (shell: Shell) => Page} Home */
  constructor(root, desk, Home) {
    this.root = root;
    this.desk = desk;
    this.Home = Home;
    this.game = desk.known.game;
    this.link = new Link(desk, () => this.heard());
    this.signals = new Signals(desk);
    /** @type {(() => Part) | null} */
    this.dialog = null;
    /** @type {{text: string, bad: boolean, at: number} | null} */
    this.notice = null;
    this.shown = "";
    this.queue = Promise.resolve();
    /** @type {Page[]} */
    this.pages = [];
    this.goHome();
    desk.onWritten = () => this.link.soon();
    this.redraw();
    this.link.soon();
  }

  get page() {
    return this.pages[this.pages.length - 1];
  }

  /** Does what a person has asked for, after all that was asked before. A refusal becomes a notice. @param {() => unknown} deed */
  act(deed) {
    this.queue = this.queue.then(async () => {
      this.notice = null;
      this.signals.dismiss();
      try {
        await deed();
      } catch (cause) {
        const text = cause instanceof Refusal ? cause.message : tr("Something went wrong: {cause}", { cause });
        this.notice = { text, bad: true, at: 0 };
      }
      this.redraw();
    });
  }

  /** Good news, which goes away by itself. @param {string} text */
  tell(text) {
    this.notice = { text, bad: false, at: performance.now() };
  }

  goHome() {
    const [left] = this.pages;
    this.pages = [this.desk.stop ? new StopPage(this) : new this.Home(this)];
    this.dialog = null;
    left?.close?.();
  }

  /** @param {Page} page */
  show(page) {
    this.pages.push(page);
  }

  /** For the browser's Back: closes the dialog or list on top, and says whether there was one. */
  back() {
    if (this.dialog) this.dialog = null;
    else if (this.pages.length > 1) this.pages.pop();
    else return false;
    this.redraw();
    return true;
  }

  /** @param {string} title @param {string} text @param {string} yes @param {() => unknown} choose @param {string} [tone] */
  confirm(title, text, yes, choose, tone = "primary") {
    choice(this, title, text, [{ text: yes, choose, tone }]);
  }

  /** The tab has been hidden or shown, or the network is back. */
  async wake() {
    this.signals.outOfDate = true;
    if (document.hidden) return;
    this.link.soon();
    this.redraw();
    await this.desk.store.refresh().catch(() => {});
    this.signals.outOfDate = document.hidden;
    this.redraw();
  }

  heard() {
    this.queue = this.queue.then(() => confirmArrivals(this.desk)).catch(() => {});
    this.tick();
  }

  /** Draws only if something has changed, which spares the battery. */
  tick() {
    if (this.notice?.at && performance.now() - this.notice.at > NOTICE_MS) this.notice = null;
    if (this.page.live || this.gist() !== this.shown) this.redraw();
  }

  gist() {
    const { desk, link } = this;
    return [
      desk.store.version,
      desk.store.failing,
      desk.stop,
      link.inReach,
      link.failures > 0,
      link.refused?.code,
      clockChip(desk).text,
      this.notice?.at,
    ].join();
  }

  /** @param {string} left The id of the game before. */
  announceGame(left) {
    const { known, store, looks } = this.desk;
    const news = tr("Change of game: {game}", { game: known.name });
    const names = unsaved(store, [left])
      .map((district) => teamName(looks, district))
      .join(", ");
    if (names) choice(this, news, tr("Not saved, and left in the game before: the count of {names}.", { names }), []);
    else this.notice = { text: news, bad: false, at: 0 };
  }

  redraw() {
    if (this.link.ended) return;
    const { desk } = this;
    setLanguage(desk.store.local.language || desk.known.snapshot.language);
    if (!desk.known.games.includes(this.game)) {
      const left = this.game;
      this.game = desk.known.game;
      this.goHome();
      if (!this.page.bare) this.announceGame(left);
    } else if (Boolean(desk.stop) !== this.pages[0] instanceof StopPage) this.goHome();
    this.shown = this.gist();
    const { page, notice } = this;
    const serving = Boolean(page.serving?.());
    const pause = pausePart(this, serving);
    const alert = !desk.stop && !(pause && serving) && (unsurePart(this) ?? alertPart(this));
    const over = [
      this.signals.part(serving || Boolean(page.bare)),
      pause,
      alert,
      this.dialog?.(),
      notice &&
        key("notice", part("span", { name: "noticeText" }, notice.text), () => {}, {
          class: `notice ${notice.bad ? "danger" : "primary"} ${this.dialog ? "over-dialog" : alert ? "second" : "first"}`,
        }),
    ];
    draw(this.root, [page.bare ? box("") : headerPart(this), page.view(), ...over.map((one) => box("", one))]);
    page.drawn?.();
    keepBackSteps(this.pages.length - 1 + (this.dialog ? 1 : 0));
  }

  switchLanguage() {
    return this.desk.remember(() => ({ language: language() === "de" ? "en" : "de" }));
  }

  end() {
    this.link.ended = true;
    this.link.soon();
  }
}
