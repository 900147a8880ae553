// What a station shows in place of its keys while it knows that its bookings would not count.

import { lastAnswer } from "../journal/outbox.js";
import { box, key } from "../kit/dom.js";
import { lookup, tr } from "../kit/words.js";
import { showConnection, waitingText } from "./connection.js";

/** @import { Shell } from "./shell.js" */

export class StopPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
  }

  /** @returns {[headline: string, detail: string]} */
  get words() {
    const { stop, store, known } = this.shell.desk;
    const scan = tr("Scan the code of your station on the master.");
    if (stop === "wiped") return [tr("The data of this page has been deleted."), scan];
    if (stop !== "other_game") return [tr("Stop: do not book here."), lookup(`refusal.${stop}`)];
    const game = (lastAnswer(store) ?? known).name;
    return [tr("The master now plays “{game}”.", { game }), tr("This station needs a connection.")];
  }

  view() {
    const [headline, detail] = this.words;
    const waiting = waitingText(this.shell.desk.store);
    return box(
      { name: "stop", class: "list" },
      box(
        "card danger",
        box({ name: "stopHeadline", class: "heading" }, headline),
        box({ name: "stopDetail" }, detail),
      ),
      box("", tr("Until then, write on paper.")),
      waiting && key("showWaiting", waiting, () => showConnection(this.shell)),
    );
  }
}
