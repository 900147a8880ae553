// A base's rows and slips, and the commands that add to them as desk/districts.py does.

import { stepOf, undone } from "../journal/steps.js";
import { upTo } from "../kit/dom.js";
import { Refusal, teamName } from "../kit/words.js";

/** @import { Desk } from "../journal/desk.js" */
/** @import { BaseSnapshot } from "../snapshots.js" */

/** The base as the master last told it, with this phone's waiting entries. @param {Desk} desk @returns {BaseSnapshot} */
export function baseOf(desk) {
  const told = desk.told("base");
  const own = desk
    .waitingOf("RowPaid", "SlipIssued")
    .filter(({ event }) => event.district === desk.colour)
    .map(stepOf);
  const gone = undone(desk);
  const steps = [...told.steps, ...own].filter((step) => !gone.has(step.id));
  const more = (/** @type {string} */ kind) =>
    steps.filter((step) => step.kind === kind).length - told.steps.filter((step) => step.kind === kind).length;
  return { ...told, steps, rows: told.rows + more("RowPaid"), slips: told.slips + more("SlipIssued") };
}

/** Returns the id of the last row. @param {Desk} desk @param {number} rows @param {boolean} deliberate */
export function payRows(desk, rows, deliberate) {
  return desk.write((add) => {
    const { most_rows: most, rows: paid } = baseOf(desk);
    const [district, left] = [teamName(desk.looks, desk.colour), most - paid];
    if (left <= 0) throw new Refusal("no_rows_left", { district, most });
    if (left < rows) throw new Refusal("too_few_rows", { district, left });
    const late = desk.isLate("pay_row", deliberate);
    for (const row of upTo(rows)) add("RowPaid", { district: desk.colour, late, same_tap: row > 1 });
  });
}

/** @param {Desk} desk @param {boolean} deliberate */
export function issueSlip(desk, deliberate) {
  return desk.write((add) => {
    const { slips, most_slips: most } = baseOf(desk);
    if (slips >= most) throw new Refusal("no_slips_left", { district: teamName(desk.looks, desk.colour), most });
    add("SlipIssued", { district: desk.colour, late: desk.isLate("pay_row", deliberate) });
  });
}
