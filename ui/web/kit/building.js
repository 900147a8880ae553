// A stepped building of bricks, after art/buildings.py. It stands on the lower edge of its box.

import { box, upTo } from "./dom.js";

/** @import { BuildingView } from "../types.js" */

/** @param {BuildingView} building @param {{layers: number, roof_shade: string}} rules */
export function buildingPart({ shades, floors, begun, roof, tallest }, { layers, roof_shade }) {
  /** @param {number} level @param {number} [share] */
  const width = (level, share = 1) => ({
    width: `${(44 + 14 * shades.length) * (1 - (0.6 * level) / tallest) * share}%`,
  });
  const bricks = shades.map((shade) => box({ style: { "background-color": shade } }));
  return box(
    { class: "building", style: { "--storey": `${100 / (tallest + 1)}%`, "--layers": layers, "--roof": roof_shade } },
    upTo(floors).map((floor) => box({ class: "floor", style: width(floor - 1) }, bricks)),
    begun && box({ class: "floor begun", style: width(floors) }, bricks),
    roof && box({ class: "roof", style: width(floors - 1, 1.1) }),
  );
}
