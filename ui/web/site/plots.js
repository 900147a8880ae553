// The building site's record, and the commands that add to it as desk/districts.py does.

import { upTo } from "../kit/dom.js";
import { Refusal } from "../kit/words.js";
import { stepOf, undone } from "../journal/steps.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Buildings, Colour, Kind, Plot } from "../snapshots.js" */
/** @typedef {Plot & {kind: Kind, floors: number, begun: boolean, roof: boolean}} Built */
/** @typedef {"begin_floor" | "finish_floor" | "set_roof"} Work */

/** @param {Buildings} buildings @param {Colour[]} colours */
export function kindOf({ kinds }, colours) {
  return /** @type {Kind[]} */ (Object.keys(kinds)).find((kind) => kinds[kind].colours === colours.length);
}

/** As the master last told it, with this phone's waiting entries. @param {Desk} desk */
export function siteOf(desk) {
  const { buildings, plots: told } = desk.told("site");
  const plots = told.map((plot) => ({ ...plot, steps: [...plot.steps] }));
  for (const entry of desk.waitingOf("BuildingFounded", "FloorBegun", "FloorFinished", "RoofSet")) {
    const { id, kind, event } = entry;
    if (kind === "BuildingFounded") plots.push({ id, ...event, steps: [stepOf(entry)] });
    else plots.find((plot) => plot.id === event.building)?.steps.push(stepOf(entry));
  }
  const gone = undone(desk);
  /** @type {Built[]} */
  const built = plots
    .filter((plot) => !gone.has(plot.id))
    .map((plot) => {
      const steps = plot.steps.filter((step) => !gone.has(step.id));
      const last = steps[steps.length - 1].kind;
      return {
        ...plot,
        steps,
        kind: kindOf(buildings, plot.colours) ?? "house",
        floors: steps.filter((step) => step.kind === "FloorFinished").length,
        begun: last === "BuildingFounded" || last === "FloorBegun",
        roof: last === "RoofSet",
      };
    });
  return { buildings, plots: built };
}

/** Why this work cannot come next, if it cannot. @param {Buildings} buildings @param {Built} plot @param {Work} work */
export function obstacle({ max_floors }, { floors, begun, roof }, work) {
  if (work === "finish_floor" && begun) return null;
  if (work === "set_roof" && !floors) return new Refusal("roof_needs_floor");
  if (roof) return new Refusal("building_closed");
  if (begun) return new Refusal("floor_unfinished");
  return work !== "set_roof" && floors >= max_floors ? new Refusal("too_many_floors", { most: max_floors }) : null;
}

/** A floor whose beginning nobody recorded is begun with the same tap. @param {Desk} desk @param {string} building @param {Work} work @param {boolean} deliberate */
export function takeStep(desk, building, work, deliberate) {
  return desk.write((add) => {
    const { buildings, plots } = siteOf(desk);
    const plot = plots.find((one) => one.id === building);
    if (!plot) throw new Refusal("building_unknown");
    const late = desk.isLate(work, deliberate);
    const refusal = obstacle(buildings, plot, work);
    if (refusal) throw refusal;
    if (work === "set_roof") add("RoofSet", { building, gold: buildings.kinds[plot.kind].roof_price, late });
    else if (!plot.begun) add("FloorBegun", { building, late: late && work === "begin_floor" });
    if (work === "finish_floor") add("FloorFinished", { building, late, same_tap: !plot.begun });
  });
}

/**
 * A new building: only begun if `floors` is 0, and else with all its steps. Returns its id.
 * @param {Desk} desk
 * @param {{district: Colour, colours: Colour[], floors: number, roof: boolean}} wanted
 * @param {boolean} deliberate
 */
export async function found(desk, { district, colours, floors, roof }, deliberate) {
  let building = "";
  await desk.write((add) => {
    const { buildings } = siteOf(desk);
    const late = desk.isLate(floors ? "finish_floor" : "begin_floor", deliberate);
    const kind = kindOf(buildings, colours);
    if (!kind) throw new Refusal("too_few_colours");
    building = add("BuildingFounded", { district, colours, late: late && !floors });
    for (const floor of upTo(floors)) {
      if (floor > 1) add("FloorBegun", { building, same_tap: true });
      add("FloorFinished", { building, late: late && floor === floors, same_tap: true });
    }
    if (roof) add("RoofSet", { building, gold: buildings.kinds[kind].roof_price, same_tap: true });
  });
  return building;
}
