// The catalogue that the Qt screens use. The master puts the part that this page needs into it.

/** @import { Colour, Kind, Seat, Snapshot } from "../snapshots.js" */

/**
 * @type {{texts: Record<string, Record<string, string>>,
 *   protocol: {version: number, largest_body: number, most_entries: number, most_streams: number}}}
 */
export const given = JSON.parse(document.getElementById("given")?.textContent ?? "");

/** @type {Colour[]} */
export const COLOURS = ["blue", "yellow", "green", "white"];

let spoken = "de";

export function language() {
  return spoken;
}

/** @param {string} code */
export function setLanguage(code) {
  spoken = code in given.texts ? code : "de";
  if (document.documentElement.lang !== spoken) document.documentElement.lang = spoken;
}

/** @param {string} source */
export function lookup(source) {
  return given.texts[spoken][source] ?? source;
}

/** Fills in `{name}` as Python does and `%1` as QML does. @param {string} source @param {Record<string, unknown>} [facts] */
export function tr(source, facts = {}) {
  return lookup(source).replace(/\{(\w+)(:\+)?\}|%(\d)/g, (_, name, signed, place) => {
    const fact = facts[name ?? place];
    return `${signed && Number(fact) >= 0 ? "+" : ""}${fact}`;
  });
}

/** @param {string} one @param {string} many @param {number} n @param {Record<string, unknown>} [facts] */
export function trn(one, many, n, facts = {}) {
  return tr(n === 1 ? one : many, { n, ...facts });
}

/** Nothing was done, for a reason that the helper is told. */
export class Refusal extends Error {
  /** @param {string} code @param {Record<string, unknown>} [facts] */
  constructor(code, facts = {}) {
    super(tr(`refusal.${code}`, facts));
    this.code = code;
  }
}

/** For a code that this page does not know, the master's own words. @param {{code: string, text: string}} refused */
export function refusedText({ code, text }) {
  return given.texts[spoken][`refusal.${code}`] ?? text;
}

/** Android does not rejoin a Wi-Fi without internet unless it was told to stay. */
export function wifiAdvice() {
  return tr("If Android asks whether to stay on this Wi-Fi without internet: Yes, and do not ask again.");
}

/** @param {number} stones */
export function stonesText(stones) {
  return trn("{n} stone", "{n} stones", stones);
}

/** @param {number} gold */
export function goldText(gold) {
  return tr("{n} gold", { n: gold });
}

/** @param {number} millis */
export function clockText(millis) {
  const seconds = Math.floor(Math.max(millis, 0) / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** @param {Kind} kind */
export function kindName(kind) {
  return lookup(`kind.${kind}`);
}

/** @param {Snapshot["looks"]} looks @param {Colour} colour */
export function colourName(looks, colour) {
  return looks[colour].bricks || lookup(`colour.${colour}`);
}

/** @param {Snapshot["looks"]} looks @param {Colour[]} colours */
export function colourNames(looks, colours) {
  return colours.map((colour) => colourName(looks, colour)).join(", ");
}

/** @param {Snapshot["looks"]} looks @param {Colour} colour */
export function teamName(looks, colour) {
  return looks[colour].team || colourName(looks, colour);
}

/** @param {Snapshot["looks"]} looks @param {Seat} seat */
export function seatTitle(looks, { role, colour, others }) {
  if (colour && role === "stand") return tr("Exchange {name}", { name: colourNames(looks, [colour, ...others]) });
  if (colour) return tr("Base {name}", { name: teamName(looks, colour) });
  if (role === "board") return tr("Board");
  return role === "site" ? tr("Building site") : tr("Final count");
}
