// The building site's record, and the commands that add to it as desk/districts.py does.

import { stepOf } from "../journal/steps.js";
import { upTo } from "../kit/dom.js";
import { Refusal } from "../kit/words.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Buildings, Colour, Kind, Plot, Stations, Step } from "../snapshots.js" */
/** @import { Written } from "../types.js" */
/** @typedef {Plot & {kind: Kind, floors: number, begun: boolean, roof: boolean}} Built */
/** @typedef {"begin_floor" | "finish_floor" | "set_roof"} Work */

/** @param {Buildings} buildings @param {Colour[]} colours */
export function kindOf({ kinds }, colours) {
  return /** @type {Kind[]} */ (Object.keys(kinds)).find((kind) => kinds[kind].colours === colours.length);
}

/** Why this work cannot come next, if it cannot. @param {Buildings} buildings @param {Built} plot @param {Work} work */
export function obstacle({ max_floors }, { floors, begun, roof }, work) {
  if (work === "finish_floor" && begun) return null;
  if (work === "set_roof" && !floors) return new Refusal("roof_needs_floor");
  if (roof) return new Refusal("building_closed");
  if (begun) return new Refusal("floor_unfinished");
  return work !== "set_roof" && floors >= max_floors ? new Refusal("too_many_floors", { most: max_floors }) : null;
}

/** A floor whose beginning nobody recorded is begun as it is finished. @param {Built} plot @param {Work} work */
export function activityOf({ begun }, work) {
  return work === "finish_floor" && !begun ? "begin_floor" : work;
}

/** A step that another device has made impossible counts for nothing. @param {Buildings} buildings @param {Built} plot @param {Step} step @returns {Built} */
function withStep(buildings, plot, step) {
  const next = { ...plot, steps: [...plot.steps, step] };
  if (step.kind === "FloorFinished") return plot.begun ? { ...next, floors: plot.floors + 1, begun: false } : plot;
  if (step.kind === "RoofSet") return obstacle(buildings, plot, "set_roof") ? plot : { ...next, roof: true };
  return obstacle(buildings, plot, "begin_floor") ? plot : { ...next, begun: true };
}

/** As the master last told it, with this phone's waiting entries. @param {Desk} desk */
export function siteOf(desk) {
  return siteWith(desk.told("site"), desk.waiting);
}

/** @param {Stations["site"]} site @param {Written[]} entries */
export function siteWith({ buildings, plots: told }, entries) {
  const plots = told.map((plot) => ({ ...plot, steps: [...plot.steps] }));
  const gone = new Set();
  for (const entry of entries) {
    const { id, kind, event } = entry;
    if (kind === "BuildingFounded") plots.push({ id, given: null, ...event, steps: [stepOf(entry)] });
    else if (kind === "StepUndone") gone.add(event.entry);
    else if ("building" in event) plots.find((plot) => plot.id === event.building)?.steps.push(stepOf(entry));
  }
  /** @param {Plot} plot */
  const built = (plot) => {
    const kind = kindOf(buildings, plot.colours) ?? "house";
    /** @type {Built} */
    const bare = { ...plot, kind, steps: [], floors: 0, begun: false, roof: false };
    return plot.steps.filter((step) => !gone.has(step.id)).reduce((at, step) => withStep(buildings, at, step), bare);
  };
  return { buildings, plots: plots.filter((plot) => !gone.has(plot.id)).map(built) };
}

/** @param {Desk} desk @param {string} building */
export function plotOf(desk, building) {
  const plot = siteOf(desk).plots.find((one) => one.id === building);
  if (!plot) throw new Refusal("building_unknown");
  return plot;
}

/** @param {Desk} desk @param {string} building @param {Work} work @param {boolean} deliberate */
export function takeStep(desk, building, work, deliberate) {
  return desk.write((add) => {
    const [{ buildings }, plot] = [desk.told("site"), plotOf(desk, building)];
    const late = desk.isLate(activityOf(plot, work), deliberate);
    const refusal = obstacle(buildings, plot, work);
    if (refusal) throw refusal;
    if (work === "set_roof") add("RoofSet", { building, gold: buildings.kinds[plot.kind].roof_price, late });
    else if (!plot.begun) add("FloorBegun", { building, late });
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
    const { buildings } = desk.told("site");
    const late = desk.isLate("begin_floor", deliberate);
    const kind = kindOf(buildings, colours);
    if (!kind) throw new Refusal("too_few_colours");
    building = add("BuildingFounded", { district, colours, late });
    const step = { building, late, same_tap: true };
    for (const floor of upTo(floors)) {
      if (floor > 1) add("FloorBegun", step);
      add("FloorFinished", step);
    }
    if (roof) add("RoofSet", { ...step, gold: buildings.kinds[kind].roof_price });
  });
  return building;
}

/** The district that had it, if giving it away is the last that this phone did to it. @param {Built} plot */
export function givenBy({ given, steps }) {
  return given && steps[steps.length - 1].own === (steps[0].own ?? 0) + given[1] ? given[0] : null;
}

/** Takes every step back and writes it again at its time. Returns the new id. @param {Desk} desk @param {string} old @param {Colour} district */
export async function giveBuilding(desk, old, district) {
  let building = "";
  await desk.write((add) => {
    const { colours, steps, district: had } = plotOf(desk, old);
    for (const step of steps) add("StepUndone", { entry: step.id });
    for (const { kind, late, same_tap, gold = 0, game_ms } of steps) {
      const [step, at] = [{ building, late, same_tap }, game_ms ?? undefined];
      if (kind === "FloorBegun" || kind === "FloorFinished") add(kind, step, at);
      else if (kind === "RoofSet") add(kind, { ...step, gold }, at);
      else building = add("BuildingFounded", { district, colours, late, given: [had, steps.length - 1] }, at);
    }
  });
  return building;
}

/** Refused if another device has built on meanwhile. @param {Desk} desk @param {string} building @param {Step[]} steps */
export function undoLastSteps(desk, building, steps) {
  return desk.write((add) => {
    const taken = plotOf(desk, building).steps.map((step) => step.id);
    const place = taken.indexOf(steps[steps.length - 1].id);
    if (place >= 0 && place < taken.length - 1) throw new Refusal("later_steps_first");
    for (const { id } of steps) if (taken.includes(id)) add("StepUndone", { entry: id });
  });
}
