// The board. The master lays out every scene, so this only fetches the scenery and runs the clock.

import { timeLeft } from "../frame/signals.js";
import { box, key } from "../kit/dom.js";
import { canFillScreen, fillScreen } from "../kit/full_screen.js";
import { clockText, tr } from "../kit/words.js";
import { Stage } from "./scene.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Cue } from "../snapshots.js" */

const EVERY_MS = 400;
const RETRY_MS = 3000;
const STALE_SHARE = 0.09;

/** Without it the texts fit themselves in the browser's own font. @param {string} address */
async function fetchFont(address) {
  const font = new FontFace("Inter", await (await fetch(address)).arrayBuffer(), { weight: "700" });
  document.fonts.add(await font.load());
}

export class BoardPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.bare = true;
    /** @type {Stage | null} */
    this.stage = null;
    /** The addresses of the scenery that the stage has, and of that which is on its way. */
    this.art = { held: "", asked: "" };
    this.failed = false;
    shell.link.everyMs = EVERY_MS;
  }

  /** @param {string} address */
  async fetchArt(address) {
    if (this.art.asked === address) return;
    this.art.asked = address;
    try {
      this.stage = new Stage(await (await fetch(`${address}parts`)).json());
      this.art.held = address;
      fetchFont(`${address}font`).then(
        () => this.shell.redraw(),
        () => {},
      );
    } catch {
      this.failed = true;
      setTimeout(() => Object.assign(this.art, { asked: "" }), RETRY_MS);
    }
    this.shell.redraw();
  }

  /** As `scene_at` in screens/show/projector.py. @param {Cue[]} cues */
  layersNow(cues) {
    const { desk } = this.shell;
    const [elapsed, left] = [desk.reading?.elapsed_ms ?? 0, timeLeft(desk)];
    /** @type {Record<string, string>} */
    const times = { clock: clockText(left), countdown: String(left / 1000) };
    return cues
      .filter((cue) => cue.from_ms <= elapsed && elapsed < cue.until_ms)
      .map(({ layer }) => ({
        ...layer,
        texts: layer.texts.map((one) => ({ ...one, text: times[one.name] ?? one.text })),
      }));
  }

  view() {
    const { desk, link } = this.shell;
    const { cues, art } = desk.told("board");
    this.fetchArt(art);
    const stale = link.failures > 0 && !link.inReach;
    const room = Math.round(innerHeight * (stale ? 1 - STALE_SHARE : 1));
    const waiting = this.failed ? tr("The pictures do not load. Scan the board's code again.") : "Tenochtitlan";
    return box(
      "board",
      box(
        { class: "room", style: { height: `${room}px` } },
        this.stage && art === this.art.held
          ? this.stage.part(this.layersNow(cues), innerWidth, room)
          : box({ name: "waiting", class: "waiting" }, waiting),
      ),
      stale && box({ name: "stale", class: "stale" }, `${tr("No connection")}: ${tr("not up to date")}`),
      canFillScreen() && key("fullScreen", tr("Full screen"), fillScreen),
    );
  }

  drawn() {
    this.stage?.drawn(this.shell.root);
  }
}
