// Calls to the leader and the leader's messages. Both are entries, so they wait while there is no link.

import { box, key, twoLines } from "../kit/dom.js";
import { lookup, tr } from "../kit/words.js";
import { choice } from "./dialogs.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Call, Need } from "../snapshots.js" */
/** @import { Shell } from "./shell.js" */
/** @typedef {"NoteArrived" | "NoteAnswered" | "NoteClosed"} About */

/** @param {Desk} desk @param {About} kind @param {string} note */
function hasWritten(desk, kind, note) {
  return desk.waitingOf(kind).some((entry) => entry.event.note === note);
}

/** @param {Desk} desk @returns {Call[]} */
function openCalls(desk) {
  /** @type {Call[]} */
  const underWay = desk.waiting
    .filter((entry) => entry.kind === "CallMade")
    .map((entry) => ({ id: entry.id, need: entry.event.need, progress: "under_way" }));
  return [...desk.known.snapshot.calls, ...underWay].filter((call) => !hasWritten(desk, "NoteClosed", call.id));
}

/** @param {Desk} desk @param {About} kind @param {string[]} notes */
function writeAbout(desk, kind, notes) {
  return desk.write((add) => {
    for (const note of notes) add(kind, { note });
  }, "channel");
}

/** Tells the leader which messages and answers are here. @param {Desk} desk */
export async function confirmArrivals(desk) {
  const { messages, calls } = desk.known.snapshot;
  const notes = [...messages.map((one) => (one.arrived ? "" : one.id)), ...calls.map((one) => one.answer ?? "")];
  const fresh = notes.filter((note) => note && !hasWritten(desk, "NoteArrived", note));
  if (fresh.length) await writeAbout(desk, "NoteArrived", fresh);
}

/** Calling again changes nothing until the leader has answered. @param {Desk} desk @param {Need} need */
function call(desk, need) {
  return desk.write((add) => {
    const same = openCalls(desk).filter((one) => one.need === need);
    if (same.some((one) => one.progress !== "answered")) return;
    for (const one of same) add("NoteClosed", { note: one.id });
    const { role, colour, others } = desk.seat;
    if (role !== "board") add("CallMade", { need, role, colour, others });
  }, "channel");
}

/** @param {Need} need */
function needText(need) {
  return lookup(`need.${need}.key`);
}

/** @param {Call[]} calls */
function progressText(calls) {
  return calls.some((one) => one.progress === "under_way") ? tr("not there yet") : `✓ ${tr("arrived")}`;
}

/** @param {Need} need */
function answerText(need) {
  return lookup(`need.${need}.answer`);
}

/** @param {Shell} shell */
function callsText({ desk, link }) {
  const lines = openCalls(desk).map(
    (one) => `${needText(one.need)}: ${one.progress === "answered" ? answerText(one.need) : progressText([one])}`,
  );
  if (!link.inReach) lines.push(tr("No connection. The call waits until there is one. If it is urgent, send someone."));
  return lines.join("\n");
}

/** @param {Shell} shell */
function askWhatFor(shell) {
  const { desk } = shell;
  const calls = openCalls(desk);
  const { needs } = desk.known.snapshot;
  const options = needs.map((need) => ({ text: needText(need), choose: () => call(desk, need), tone: "primary" }));
  if (calls.length) {
    const choose = () =>
      writeAbout(
        desk,
        "NoteClosed",
        calls.map((one) => one.id),
      );
    options.push({ text: tr("Take the call back"), choose, tone: "" });
  }
  choice(shell, tr("Call the leader"), () => callsText(shell), options);
}

/** @param {Shell} shell */
export function callKey(shell, name = "intercom") {
  const calls = openCalls(shell.desk);
  const tone = calls.some((one) => one.progress === "under_way") ? "warning" : "good";
  const text = twoLines(tr("Call"), calls.length > 0 && progressText(calls));
  return key(name, text, () => askWhatFor(shell), { class: calls.length ? tone : "" });
}

/** The newest message comes first. It covers no key of a trade. @param {Shell} shell */
export function alertPart({ desk }) {
  const message = desk.known.snapshot.messages.filter((one) => !hasWritten(desk, "NoteAnswered", one.id)).pop();
  const answered = openCalls(desk).find((one) => one.progress === "answered");
  /** @param {string} text @param {string} answer @param {() => unknown} tap */
  const alert = (text, answer, tap) =>
    box(
      { name: "alert", class: "alert warning" },
      box({ name: "alertText" }, text),
      key("alertOption0", answer, tap, { class: "primary", once: true }),
    );
  if (message) {
    const text = tr("Leader: {text}", { text: message.phrase ? lookup(`phrase.${message.phrase}`) : message.text });
    return alert(text, tr("Got it"), () => writeAbout(desk, "NoteAnswered", [message.id]));
  }
  if (!answered) return null;
  return alert(answerText(answered.need), tr("OK"), () => writeAbout(desk, "NoteClosed", [answered.id]));
}
