// How the link stands, and what waits on this phone.

import { unsaved } from "../journal/outbox.js";
import { box, key } from "../kit/dom.js";
import { refusedText, teamName, tr, trn, wifiAdvice } from "../kit/words.js";
import { askAboutTime } from "./signals.js";
import { lineText, typingAdvice, waitingLines } from "./waiting_lines.js";

/** @import { Store } from "../journal/store.js" */
/** @import { Shell } from "./shell.js" */

/** As many as the list has bookings. A call or an answer is none. @param {Store} store */
export function waitingText(store) {
  const notes = ["CallMade", "NoteArrived", "NoteAnswered", "NoteClosed"];
  const lines = waitingLines(store).filter(([{ kind }]) => !notes.includes(kind)).length;
  const counts = unsaved(store).length;
  if (!lines && !counts) return waitingLines(store).length ? tr("A call waits") : "";
  if (!lines && counts < 2) return counts ? tr("Count not handed in") : "";
  return trn("{n} trade waits", "{n} trades wait", lines + counts);
}

/** @param {Shell} shell */
export function showConnection(shell) {
  if (!(shell.page instanceof ConnectionPage)) shell.show(new ConnectionPage(shell));
}

/** The address that this page is cached under, which another laptop needs for its rescue code. */
function lostLaptopPart() {
  const address = location.host.replace(/:14326$/, "");
  return box(
    "card",
    box({ name: "oldAddress", class: "strong" }, tr("The old laptop's address: {address}", { address })),
    box("small", tr("Laptop broken? On another, the leader chooses “Get the game from the phones”. Scan its code.")),
  );
}

class ConnectionPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
  }

  title() {
    return tr("Connection");
  }

  view() {
    const { shell, desk } = this;
    const { link } = shell;
    const { store, current } = desk;
    const troubles = new Set([link.refused, ...current.rejected].map((one) => one && refusedText(one)));
    if (store.failing || desk.writeFailed) {
      troubles.add(tr("This phone cannot save. Make room on it, or write on paper. What waits is still being sent."));
    }
    const away = tr("No connection. You can work on: everything is saved here, and is sent later.");
    const state = link.inReach ? `✓ ${tr("The master is in reach.")}` : desk.stop ? tr("No connection") : away;
    return box(
      { name: "connection", class: "list" },
      !link.refused && box({ name: "linkState", class: `card ${link.inReach ? "good" : "warning"}` }, state),
      [...troubles].map((text) => text && box("card danger", text)),
      box({ name: "gameName", class: "strong" }, tr("Game: {game}", { game: current.name })),
      current.build !== location.pathname.split("/")[1] &&
        box("card", tr("The master has a newer page. Scan the station's code again when there is time.")),
      desk.reading?.confirmed === false && key("confirmTime", tr("The time is right"), () => askAboutTime(shell)),
      !link.inReach && lostLaptopPart(),
      this.list(),
      box({ name: "wifiAdvice", class: "small" }, wifiAdvice()),
      key("language", "Deutsch / English", () => shell.switchLanguage()),
    );
  }

  /** A line's number is its entry's counter, so the master can say up to which it has them. */
  list() {
    const { store, looks, current } = this.desk;
    const lines = waitingLines(store);
    const texts = [
      ...lines.map((line) => `${line[0].lamport}. ${lineText(store, looks, line)} ${typingAdvice(store, line)}`.trim()),
      ...unsaved(store).map((district) => `${teamName(looks, district)}: ${tr("Count not handed in")}`),
    ];
    const stuck = lines.length > 0 && (!this.shell.link.inReach || current.rejected.length > 0);
    const advice = tr(
      "If the master has a new address, scan its rescue code. If nothing helps, the leader types this list in.",
    );
    return [
      texts.length > 0 && box("heading", tr("Waiting on this phone")),
      ...texts.map((text, index) => box({ name: `waiting${index}` }, text)),
      stuck && box("", advice),
    ];
  }
}
