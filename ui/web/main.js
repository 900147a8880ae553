// The station. The fragment names its seat, so each tab stays the station that it was opened as.

import { BoardPage } from "./board/board.js";
import { BasePage } from "./base/base.js";
import { CountPage } from "./count/count.js";
import { SitePage } from "./site/site.js";
import { Shell } from "./frame/shell.js";
import { Desk } from "./journal/desk.js";
import { Store } from "./journal/store.js";
import { holdScreenOn } from "./kit/awake.js";
import { hearBack } from "./kit/back.js";
import { box, draw, key } from "./kit/dom.js";
import { prepareHorn } from "./kit/horn.js";
import { hearTaps } from "./kit/taps.js";
import { tr } from "./kit/words.js";
import { StandPage } from "./stand/stand.js";

const TICK_MS = 500;
const HOMES = { stand: StandPage, base: BasePage, site: SitePage, count: CountPage, board: BoardPage };
const root = document.getElementById("page");
const store = new Store();
/** @type {Shell | null} */
let shell = null;

/** @param {HTMLElement} page */
async function open(page) {
  const unread = await store.refresh().then(
    () => false,
    () => store.revision < 0,
  );
  const seat = location.hash.slice(1) || store.local.seat;
  shell?.end();
  shell = null;
  if (unread) {
    const text = tr("The journal of this phone does not open. If that lasts, quit the browser and start it again.");
    draw(page, [box("list", box({ name: "unread", class: "card warning" }, text))]);
    setTimeout(() => shell || open(page), TICK_MS);
  } else if (Object.keys(store.local.known).includes(seat)) {
    const desk = new Desk(store, seat);
    shell = new Shell(page, desk, HOMES[desk.seat.role]);
  } else {
    const back = key("back", tr("Back"), () => location.assign("./"));
    draw(page, [box("list", box("card warning", tr("Scan the code of your station on the master.")), back)]);
  }
}

function wake() {
  store.close();
  shell?.wake();
}

if (root) {
  hearTaps(root, (deed) => (shell ? shell.act(deed) : deed()));
  hearBack(() => Boolean(shell?.back()));
  holdScreenOn();
  prepareHorn();
  window.addEventListener("hashchange", () => open(root));
  window.addEventListener("resize", () => shell?.redraw());
  window.addEventListener("online", wake);
  document.addEventListener("visibilitychange", wake);
  setInterval(() => document.hidden || shell?.tick(), TICK_MS);
  open(root);
}
