// Runs the page's own commands on a journal in memory, for test_arithmetic.py.

import { BasePage, baseOf } from "./../../ui/web/base/base.js";
import { pointsOf } from "./../../ui/web/count/cities.js";
import { found, siteOf, takeStep } from "./../../ui/web/site/plots.js";
import { lastTap, undoSteps } from "./../../ui/web/journal/steps.js";
import { Desk } from "./../../ui/web/journal/desk.js";
import { affordable, caution, quote } from "./../../ui/web/stand/prices.js";

const ids = (steps) => steps.map((step) => step.id);

const COMMANDS = {
  rows: (desk, rows, late) => new BasePage({ desk }).payRows(rows, late),
  slip: (desk) => new BasePage({ desk }).issueSlip(),
  undo_base: (desk) => undoSteps(desk, ids(lastTap(baseOf(desk).steps))),
  found: (desk, colours, floors, roof, late) => found(desk, { district: "blue", colours, floors, roof }, late),
  work: (desk, nth, work, late) => siteOf(desk).plots[nth] && takeStep(desk, siteOf(desk).plots[nth].id, work, late),
  undo_site: (desk, nth) => siteOf(desk).plots[nth] && undoSteps(desk, ids(lastTap(siteOf(desk).plots[nth].steps))),
};

const FIGURES = {
  base: (desk) => [baseOf(desk).rows, baseOf(desk).slips],
  site: (desk) => siteOf(desk).plots.map(({ kind, floors, begun, roof }) => [kind, floors, begun, roof]),
};

async function attempt(deed) {
  try {
    return await deed();
  } catch (refusal) {
    if (!refusal.code) throw refusal;
    return refusal.code;
  }
}

globalThis.harness = {
  pointsOf,

  prices: (ladder, cases) =>
    Promise.all(
      cases.map(([side, stock, stones, gold]) =>
        attempt(() => {
          const offer = quote(ladder, side, stock, stones);
          return [offer, affordable(ladder, stock, gold), caution(ladder, offer, gold)];
        }),
      ),
    ),

  /** Returns the outcome of each deed, and all entries. */
  async play(seat, device, known, entries, deeds) {
    const store = { entries, revision: 0, local: { device, dropped: [], known: { [seat]: known } } };
    store.change = async (decide) => {
      store.entries = store.entries.concat(decide().entries);
      store.revision += 1;
    };
    const desk = new Desk(store, seat);
    const outcomes = [];
    for (const [name, ...given] of deeds) {
      const outcome = await attempt(async () => {
        await COMMANDS[name](desk, ...given);
        return FIGURES[desk.seat.role](desk);
      });
      outcomes.push(outcome);
    }
    return [outcomes, store.entries];
  },
};
