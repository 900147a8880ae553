// A waiting booking in words, with all that the leader needs to enter it.

import { written } from "../journal/outbox.js";
import { colourName, goldText, kindName, stonesText, teamName, tr, trn } from "../kit/words.js";
import { siteLineText } from "../site/site_lines.js";
import { summary } from "../stand/trade_text.js";

/** @import { Building, Snapshot } from "../snapshots.js" */
/** @import { Store } from "../journal/store.js" */
/** @import { Written } from "../types.js" */

/** @param {Store} store @param {Snapshot["looks"]} looks @param {Written[]} line @returns {string} */
export function lineText(store, looks, line) {
  const atSite = siteLineText(store, looks, line);
  if (atSite) return `${tr("Building site")}, ${atSite}`;
  const [{ kind, event }] = line;
  const gutter = "colour" in event && event.colour ? colourName(looks, event.colour) : "";
  const name = "district" in event && event.district ? teamName(looks, event.district) : "";
  const undoing = (/** @type {string} */ id) => {
    const entry = written(store, id);
    const what = entry ? `${tr("no. {n}", { n: entry.lamport })} (${lineText(store, looks, [entry])})` : gutter;
    return tr("Undo: {what}", { what: what || tr("the last step") });
  };
  switch (kind) {
    case "TradeBooked":
      return `${gutter}, ${summary(event)}`;
    case "TradeVoided":
      return line[1] ? `${gutter}: ${tr("district added, nothing to enter")}` : undoing(event.trade);
    case "StepUndone":
      return undoing(event.entry);
    case "ShiftOpened":
      return `${gutter}, ${tr("Gutter counted: {stones}", { stones: stonesText(event.stock) })}`;
    case "TillToppedUp":
      return `${gutter}, ${tr("Topped up")}: ${goldText(event.gold)}`;
    case "TillCounted":
      return `${gutter}, ${tr("Count the till")}: ${goldText(event.gold)}`;
    case "SlipIssued":
      return `${tr("Base {name}", { name })}: ${tr("one slip")}`;
    case "RowPaid":
      return `${tr("Base {name}", { name })}: ${trn("{n} full row", "{n} full rows", line.length)}`;
    case "CityCounted":
      return `${tr("Final count")} ${name}: ${cityText(event.buildings)}`;
    case "BuildingFounded":
    case "FloorBegun":
    case "FloorFinished":
    case "RoofSet":
      return `${tr("Building site")}: ${tr("step on an unknown building")}`;
  }
  return kind === "CallMade" ? tr("Call the leader") : tr("Answer to the leader");
}

/** @param {Building[]} buildings */
function cityText(buildings) {
  const sorts = buildings.map(({ kind, floors, roof }) => {
    const height = trn("{n} floor", "{n} floors", floors);
    return `${kindName(kind)}, ${roof ? tr("{floors} with roof", { floors: height }) : height}`;
  });
  return [...new Set(sorts)].map((sort) => `${sorts.filter((one) => one === sort).length} × ${sort}`).join("; ") || "0";
}
