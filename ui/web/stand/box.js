// The box of gold, which is one for all the gutters of a stand. It follows rules/fold/till.py.

import { guttersOf, isHeldElsewhere, isTakenOver } from "./gutter.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { Gutter } from "./gutter.js" */

/** @param {Gutter[]} gutters */
function boxOf(gutters) {
  const sum = (/** @type {number[]} */ figures) => figures.reduce((total, one) => total + one, 0);
  const [{ till_count: count, till_float, till_low }] = gutters;
  const colours = gutters.map((gutter) => gutter.colour);
  const topUps = [...gutters].reverse().flatMap((gutter) => gutter.top_ups);
  const atStart = till_float * gutters.length;
  const toppedUp = sum(topUps.map(([, gold]) => gold));
  const taken = sum(gutters.map((gutter) => gutter.till));
  const cash = atStart + toppedUp + taken;
  const own = count?.colours.join() === colours.join() ? count : null;
  const difference = own && !own.traded_since && !own.top_ups_since.length ? own.gold - cash : null;
  return { colours, topUps, atStart, toppedUp, taken, cash, low: cash < till_low, counted: own?.gold, difference };
}

/** What goes from this box to the device that took the gutter over, until the helper says that it has. Below zero it comes from there. @param {Desk} desk @param {Gutter} gutter */
export function goldOwed(desk, gutter) {
  const open = isTakenOver(gutter) && desk.store.local.gold_handed[gutter.colour] !== gutter.own_shift;
  return open && !ownBox(desk).colours.includes(gutter.colour) ? boxOf([gutter]).cash - gutter.gold_since : 0;
}

/** A gutter that went to another device took its gold along. @param {Desk} desk */
export function ownBox(desk) {
  const gutters = guttersOf(desk);
  const kept = gutters.filter((gutter) => !isHeldElsewhere(gutter));
  return boxOf(kept.length ? kept : gutters);
}
