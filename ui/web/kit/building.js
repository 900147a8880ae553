// A stepped building of bricks, as screens/parts/Building.qml draws it. It stands on the lower edge of its box.

import { box, upTo } from "./dom.js";

/** @import { BuildingView } from "../types.js" */

/** @param {BuildingView} building */
export function buildingPart({ shades, floors, begun, roof, tallest }) {
  /** @param {number} level @param {number} [share] */
  const width = (level, share = 1) => ({
    width: `${(44 + 14 * shades.length) * (1 - (0.55 * level) / tallest) * share}%`,
  });
  const bricks = shades.map((shade) => box({ style: { background: shade } }));
  return box(
    { class: "building", style: { "--storey": `${100 / (tallest + 1)}%` } },
    upTo(floors).map((floor) => box({ class: "floor", style: width(floor - 1) }, bricks)),
    begun && box({ class: "floor begun", style: width(floors) }, bricks),
    roof && [1.1, 0.55].map((share) => box({ class: "roof", style: width(floors - 1, share) })),
  );
}
