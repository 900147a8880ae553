// The building site and roof stand: tap a building, then its next step. It behaves as building_site.py does.

import { choice } from "../frame/dialogs.js";
import { lastTap } from "../journal/steps.js";
import { COLOURS, goldText, teamName, tr, trn } from "../kit/words.js";
import { found, giveBuilding, givenBy, plotOf, siteOf, takeStep, undoLastSteps } from "./plots.js";
import { plotName, progressText } from "./site_text.js";
import { siteView } from "./site_view.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour } from "../snapshots.js" */
/** @import { Built, Work } from "./plots.js" */

/**
 * Either a standing `building`, or a new one for `district` in `colours`. `done` tells of the last step.
 * @typedef {object} InHand
 * @property {string} [building]
 * @property {Colour} [district]
 * @property {Colour[]} [colours]
 * @property {boolean} [late]
 * @property {string} [done]
 */

export class SitePage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    /** @type {InHand} */
    this.held = {};
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return siteView(this);
  }

  pauseKeys() {
    return [];
  }

  /** @param {Work} work */
  offers(work) {
    return Boolean(this.held.late) || !this.desk.isStopped(work);
  }

  /** The building in hand, or else the one that this phone has worked on last. @param {Built[]} plots @returns {Built | undefined} */
  plotToUndo(plots) {
    if (this.held.building) return plots.find((plot) => plot.id === this.held.building);
    const own = (/** @type {Built} */ { steps }) => steps[steps.length - 1].own ?? 0;
    return plots.filter(own).sort((one, other) => own(other) - own(one))[0];
  }

  /** @param {string} building */
  select(building) {
    this.held = { building, late: this.held.late };
  }

  /** @param {Colour} district */
  plan(district) {
    this.held = { district, late: this.held.late };
  }

  /** @param {Colour} colour */
  toggleColour(colour) {
    const { colours = [] } = this.held;
    this.held.colours = COLOURS.filter((one) => colours.includes(one) !== (one === colour));
  }

  /** For the next step only. */
  allowLate() {
    this.held = { ...this.held, late: !this.held.late, done: "" };
  }

  cancel() {
    this.held = {};
  }

  /** @param {number} floors @param {boolean} roof */
  async found(floors, roof) {
    const { district, colours = [], late = false } = this.held;
    if (district) this.report(await found(this.desk, { district, colours, floors, roof }, late));
  }

  /** @param {Work} work */
  async takeStep(work) {
    const { building = "", late = false } = this.held;
    await takeStep(this.desk, building, work, late);
    this.report(building);
  }

  /** The gold that was charged for a building's roof, and its stones. @param {Built} plot */
  roofGoods({ kind, steps }) {
    const { roof_stones } = this.desk.told("site").buildings.kinds[kind];
    return [goldText(steps[steps.length - 1].gold ?? 0), trn("{n} roof stone", "{n} roof stones", roof_stones)];
  }

  /** @param {string} building */
  report(building) {
    const plot = plotOf(this.desk, building);
    const [take, give] = this.roofGoods(plot);
    const what = `${plotName(this.desk.looks, plot)}, ${progressText(plot)}`;
    this.held = { done: plot.roof ? tr("Take {take}, give {give}", { take, give }) : tr("Booked: {what}", { what }) };
  }

  askWhose() {
    const { looks } = this.desk;
    const plot = plotOf(this.desk, this.held.building ?? "");
    const options = COLOURS.filter((to) => to !== plot.district).map((to) => ({
      text: teamName(looks, to),
      choose: () => this.give(plot, to),
    }));
    choice(this.shell, tr("Whose building is it?"), `${plotName(looks, plot)}: ${progressText(plot)}`, options);
  }

  /** @param {Built} plot @param {Colour} to */
  async give(plot, to) {
    const given = await giveBuilding(this.desk, plot.id, to);
    const what = plotName(this.desk.looks, plotOf(this.desk, given));
    this.held = { done: tr("Now: {what}", { what }) };
  }

  undo() {
    const { looks } = this.desk;
    const plot = this.plotToUndo(siteOf(this.desk).plots);
    const had = plot && !this.held.building && givenBy(plot);
    if (plot && had) {
      const title = tr("Back to district {name}?", { name: teamName(looks, had) });
      this.shell.confirm(title, plotName(looks, plot), tr("Undo"), () => this.give(plot, had), "danger");
    } else if (plot) this.askToUndo(plot);
  }

  /** @param {Built} plot */
  askToUndo(plot) {
    const [steps, what] = [lastTap(plot.steps), plotName(this.desk.looks, plot)];
    const whole = steps.length === plot.steps.length;
    const [give, take] = this.roofGoods(plot);
    let title = tr("Floor {n} is not finished?", { n: plot.floors });
    if (plot.roof) title = tr("Give back {give}, take back {take}", { give, take });
    else if (whole) title = tr("Remove this building?");
    else if (plot.begun) title = tr("Floor {n} was not begun?", { n: plot.floors + 1 });
    const takeBack = async () => {
      await undoLastSteps(this.desk, plot.id, steps);
      this.cancel();
    };
    this.shell.confirm(title, whole ? tr("This removes: {what}", { what }) : what, tr("Undo"), takeBack, "danger");
  }
}
