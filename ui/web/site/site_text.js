// Buildings in words.

import { colourName, kindName, teamName, tr, trn } from "../kit/words.js";

/** @import { Snapshot } from "../snapshots.js" */
/** @import { Built } from "./plots.js" */

/** @param {number} floors */
export function floorsText(floors) {
  return trn("{n} floor", "{n} floors", floors);
}

/** @param {{floors: number, roof: boolean, begun?: boolean}} building */
export function progressText({ floors, begun, roof }) {
  if (begun) return tr("floor {n} begun", { n: floors + 1 });
  return roof ? tr("{floors} with roof", { floors: floorsText(floors) }) : floorsText(floors);
}

/** @param {Snapshot["looks"]} looks @param {Built} plot */
export function plotName(looks, { kind, district, colours }) {
  return tr("{kind} of district {name} ({colours})", {
    kind: kindName(kind),
    name: teamName(looks, district),
    colours: colours.map((colour) => colourName(looks, colour)).join(", "),
  });
}
