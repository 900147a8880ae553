// The page that a code opens. It joins, and a tap leads on to the station, so that Back always finds a cached page.

import { Desk, seatName } from "../journal/desk.js";
import { introduction, Link, post, Refused } from "../journal/link.js";
import { CHECK, randomHex, Store } from "../journal/store.js";
import { box, draw, filled, key, part, upTo } from "../kit/dom.js";
import { hearTaps } from "../kit/taps.js";
import { refusedText, seatTitle, setLanguage, tr, wifiAdvice } from "../kit/words.js";

const APP = CHECK ? `app${location.search}` : "app";
const RETRY_MS = 3000;
const REMEMBERED_INVITATIONS = 30;
const root = document.getElementById("page");
const store = new Store();
const state = { seat: "", trouble: () => "", visit: 0 };

function redraw() {
  const known = store.local.known[state.seat];
  setLanguage(store.local.language || known?.snapshot.language || "de");
  const desk = known && new Desk(store, state.seat);
  const colour = !desk?.seat.others.length && desk?.seat.colour;
  const trouble = state.trouble();
  const view = box(
    "entrance",
    box(
      "pyramid",
      upTo(5).map(() => box("")),
    ),
    box(
      { name: "title", class: "title", style: colour ? filled(desk.looks[colour].shade) : {} },
      desk ? seatTitle(desk.looks, desk.seat) : "Tenochtitlan Desk",
    ),
    desk && box({ name: "gameName" }, tr("Game: {game}", { game: desk.current.name })),
    trouble && box({ name: "trouble", class: "card warning" }, trouble),
    part(
      "ul",
      "",
      part("li", "", tr("Set the screen lock to Never.")),
      part("li", "", wifiAdvice()),
      part("li", "", tr("No private tab, and do not reload. If the page is gone: Back, or scan again.")),
    ),
    desk
      ? key("enter", tr("Open the station"), () => location.assign(`${APP}#${state.seat}`), { class: "primary" })
      : !trouble && box({}, tr("Connecting …")),
    !desk && trouble && earlierKey(),
  );
  if (root) draw(root, [view]);
}

/** Nobody can tell which station a code is for without the master. So the way back says where it leads. */
function earlierKey() {
  const { seat, known } = store.local;
  const desk = known[seat] && new Desk(store, seat);
  const text = desk && tr("Back to {station}", { station: seatTitle(desk.looks, desk.seat) });
  return text && key("earlier", text, () => location.assign(`${APP}#${seat}`));
}

/** @param {string} invitation */
async function join(invitation) {
  const { device, seat } = await post("/join", introduction(store, invitation));
  await store.change(() => {
    const earlier = Object.entries(store.local.invitations).slice(-REMEMBERED_INVITATIONS);
    const invitations = { ...Object.fromEntries(earlier), [invitation]: seatName(seat) };
    return { local: { device, seat: seatName(seat), invitations, master: "", rescue: "" } };
  });
}

/** @param {string} invitation */
async function connect(invitation) {
  if (invitation) await join(invitation);
  const seat = store.local.seat;
  if (!seat) {
    state.trouble = () => tr("Scan the code of your station on the master.");
    return;
  }
  const link = new Link(new Desk(store, seat), redraw);
  link.follows = Boolean(invitation);
  while (await link.sync());
  if (!link.inReach) throw link.refused ?? new TypeError("no answer");
  state.seat = seat;
  state.trouble = () => "";
}

async function arrive() {
  const visit = ++state.visit;
  const fragment = new URLSearchParams(location.hash.slice(1));
  const again = () => setTimeout(() => visit === state.visit && arrive(), RETRY_MS);
  const newAddress = /^[\d.]+:\d+$/.exec(fragment.get("to") ?? "");
  const secret = fragment.get("invitation") ?? "";
  const invitation = newAddress ? "" : secret;
  try {
    await store.change(() => {
      const rescue = newAddress && { master: `http://${newAddress[0]}`, rescue: secret };
      return { local: { token: store.local.token || randomHex(16), ...rescue } };
    });
  } catch {
    state.trouble = () => tr("This browser cannot save anything. Leave the private tab, or make room on the phone.");
    again();
    return redraw();
  }
  state.seat = invitation ? (store.local.invitations[invitation] ?? "") : store.local.seat;
  redraw();
  // Chromium can open the station from this copy. WebKit cannot, so the entrance promises nothing.
  fetch(APP)
    .then((response) => response.text())
    .catch(() => {});
  try {
    await connect(invitation);
    // A television has nobody to tap, and its Back must not lead here only to be sent on again.
    if (fragment.has("open") && state.seat === "board") location.replace("app#board");
  } catch (cause) {
    if (visit !== state.visit) return;
    state.trouble = () => (cause instanceof Refused ? refusedText(cause) : noAnswerText());
    again();
  }
  redraw();
}

function noAnswerText() {
  return store.local.known[state.seat]
    ? tr("No connection. What was booked is saved here. If the station does not open, go back into the Wi-Fi.")
    : `${tr("This code needs a connection.")} ${tr("Switch flight mode on, then Wi-Fi, and join the game's router.")}`;
}

if (root) {
  hearTaps(root, (deed) => deed());
  window.addEventListener("hashchange", arrive);
  window.addEventListener("pageshow", arrive);
  window.addEventListener("pagehide", () => {
    state.visit += 1;
  });
}
