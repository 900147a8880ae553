// Steps at a base or on the building site, and taking them back.

/** @import { Desk } from "../journal/desk.js" */
/** @import { Step } from "../snapshots.js" */
/** @import { Written } from "../types.js" */

/** @param {Written} entry @returns {Step} */
export function stepOf({ id, kind, lamport, game_ms, event }) {
  return { ...event, id, kind, game_ms, own: lamport };
}

/** The last of these steps, with those that the same tap booked before it. @param {Step[]} steps */
export function lastTap(steps) {
  let first = steps.length - 1;
  while (first > 0 && steps[first].same_tap) first -= 1;
  return steps.slice(Math.max(first, 0));
}

/** The ids that waiting entries take back. @param {Desk} desk @returns {Set<string>} */
export function undone(desk) {
  return new Set(desk.waiting.filter((entry) => entry.kind === "StepUndone").map((entry) => entry.event.entry));
}

/** @param {Desk} desk @param {{id: string}[]} steps */
export function undoSteps(desk, steps) {
  return desk.write((add) => {
    for (const { id } of steps) add("StepUndone", { entry: id });
  });
}
