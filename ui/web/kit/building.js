// A building of bricks, after art/buildings.py. It stands on the lower edge of its box.

import { box, upTo } from "./dom.js";

/** @import { BuildingView } from "../types.js" */

/** @param {BuildingView} building @param {{layers: number, roof_shade: string}} rules */
export function buildingPart({ shades, floors, begun, roof, tallest }, { layers, roof_shade }) {
  const walls = { width: `${22 * shades.length}%` };
  const bricks = shades.map((shade) => box({ style: { "background-color": shade } }));
  return box(
    { class: "building", style: { "--storey": `${100 / (tallest + 1)}%`, "--layers": layers, "--roof": roof_shade } },
    upTo(floors).map(() => box({ class: "floor", style: walls }, bricks)),
    begun && box({ class: "floor begun", style: walls }, bricks),
    roof && box({ class: "roof", style: { width: `${22 * shades.length + 12}%` } }),
  );
}
