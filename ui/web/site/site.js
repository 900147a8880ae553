// The building site and roof stand: tap a building, then its next step.

import { buildingPart } from "../kit/building.js";
import { box, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, colourName, goldText, kindName, stonesText, teamName, tr, trn } from "../kit/words.js";
import { found, kindOf, obstacle, siteOf, takeStep } from "./plots.js";
import { lastTap, undoSteps } from "../journal/steps.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour } from "../snapshots.js" */
/** @import { Built, Work } from "./plots.js" */

/**
 * Either a standing `building`, or a new one for `district` in `colours`. `done` tells of the last step.
 * @typedef {{building?: string, district?: Colour, colours?: Colour[], late?: boolean, done?: string}} InHand
 */

/** @param {number} floors */
export function floorsText(floors) {
  return trn("{n} floor", "{n} floors", floors);
}

/** @param {Built} plot */
function progressText({ floors, begun, roof }) {
  if (begun) return tr("floor {n} begun", { n: floors + 1 });
  return roof ? tr("{floors} with roof", { floors: floorsText(floors) }) : floorsText(floors);
}

export class SitePage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    /** @type {InHand} */
    this.held = {};
  }

  get site() {
    return siteOf(this.desk);
  }

  /** @param {InHand} held */
  hold(held) {
    this.held = held;
  }

  /** @param {Work} work */
  offers(work) {
    return Boolean(this.held.late) || !this.desk.isStopped(work);
  }

  /** @param {Built} plot */
  plotName({ kind, district, colours }) {
    const { looks } = this.desk;
    const names = colours.map((colour) => colourName(looks, colour)).join(", ");
    return tr("{kind} of district {name} ({colours})", {
      kind: kindName(kind),
      name: teamName(looks, district),
      colours: names,
    });
  }

  /** @param {Built} plot */
  roofGoods({ kind }) {
    const { roof_stones, roof_price } = this.site.buildings.kinds[kind];
    return [goldText(roof_price), trn("{n} roof stone", "{n} roof stones", roof_stones)];
  }

  view() {
    const { held, desk } = this;
    const { plots } = this.site;
    const plot = plots.find((one) => one.id === held.building);
    const planned =
      held.district && tr("New for district {name}: which colours?", { name: teamName(desk.looks, held.district) });
    const headline = plot ? `${this.plotName(plot)}: ${progressText(plot)}` : planned || held.done;
    const own = plots.filter((one) => one.steps[one.steps.length - 1].own);
    own.sort((a, b) => (b.steps[b.steps.length - 1].own ?? 0) - (a.steps[a.steps.length - 1].own ?? 0));
    const toUndo = plot ?? own[0];
    return box(
      "site",
      box(
        "streets",
        COLOURS.map((district) => this.street(district, plots)),
      ),
      box(
        { name: "headline", class: `strong${held.done ? " done" : ""}` },
        headline || tr("Tap a building, or a district for a new one."),
      ),
      held.district && this.planningKeys(held.district),
      plot && this.stepKeys(plot),
      box(
        "row",
        !held.district && key("undo", tr("Undo"), () => this.undo(toUndo), { off: !toUndo }),
        desk.isStopped("begin_floor") &&
          key("late", tr("Add late"), () => this.hold({ ...held, late: !held.late, done: "" }), {
            class: held.late ? "primary" : "warning",
          }),
        (plot || held.district) && key("cancel", tr("Cancel"), () => this.hold({})),
        held.district && this.foundKey(held.district),
      ),
    );
  }

  /** The newest building is nearest to the district's key. @param {Colour} district @param {Built[]} plots */
  street(district, plots) {
    const { looks } = this.desk;
    const { late } = this.held;
    const tallest = this.site.buildings.max_floors;
    const plotKey = (/** @type {Built} */ plot, /** @type {number} */ index) => {
      const shades = plot.colours.map((colour) => looks[colour].shade);
      const picture = buildingPart({ ...plot, shades, tallest: Math.max(tallest, plot.floors) });
      const look = `plot${plot.id === this.held.building ? " held" : ""}`;
      return key(`plot_${district}_${index}`, picture, () => this.hold({ building: plot.id, late }), { class: look });
    };
    return box(
      "street",
      key(
        `new_${district}`,
        twoLines(teamName(looks, district), tr("+ new building")),
        () => this.hold({ district, late }),
        {
          class: `shaded${district === this.held.district ? " held" : ""}`,
          style: filled(looks[district].shade),
          off: !this.offers("finish_floor"),
        },
      ),
      box(
        "plots",
        plots
          .filter((plot) => plot.district === district)
          .map(plotKey)
          .reverse(),
      ),
    );
  }

  /** @param {Colour} district */
  planningKeys(district) {
    const { looks } = this.desk;
    const { buildings } = this.site;
    const { colours = [] } = this.held;
    const colourKey = (/** @type {Colour} */ colour) => {
      const chosen = colours.includes(colour);
      const toggled = COLOURS.filter((one) => colours.includes(one) !== (one === colour));
      const text = part("span", "short", `${chosen ? "✓ " : ""}${colourName(looks, colour)}`);
      return key(`colour_${colour}`, text, () => this.hold({ ...this.held, colours: toggled }), {
        class: `shaded${chosen ? " held" : ""}`,
        style: filled(looks[colour].shade),
      });
    };
    /** @param {number} floors @param {boolean} roof */
    const whole = (floors, roof) =>
      key(
        `whole${floors}${roof ? "roof" : ""}`,
        twoLines(floorsText(floors), roof ? tr("with roof") : tr("finished")),
        () => this.found(district, floors, roof),
        {
          class: roof ? "danger" : "",
          off: !kindOf(buildings, colours) || !this.offers("finish_floor"),
          once: true,
        },
      );
    return [
      box("row", COLOURS.map(colourKey)),
      box(
        "wholes",
        upTo(buildings.max_floors).flatMap((floors) => [whole(floors, false), whole(floors, true)]),
      ),
    ];
  }

  /** @param {Colour} district */
  foundKey(district) {
    const kind = kindOf(this.site.buildings, this.held.colours ?? []);
    return key(
      "found",
      kind ? tr("Begin: {kind}", { kind: kindName(kind) }) : tr("Begin"),
      () => this.found(district, 0, false),
      {
        class: kind && "primary",
        off: !this.offers("begin_floor"),
        once: true,
      },
    );
  }

  /** A step that cannot come next can still be tapped, and then says why. @param {Built} plot */
  stepKeys(plot) {
    const { buildings } = this.site;
    const { floor_stones, roof_price } = buildings.kinds[plot.kind];
    /** @param {Work} work @param {string} text @param {string} detail */
    const step = (work, text, detail) => {
      const tap = async () => {
        await takeStep(this.desk, plot.id, work, Boolean(this.held.late));
        this.report(plot.id);
      };
      const tone = obstacle(buildings, plot, work) ? "" : "primary";
      return key(work, twoLines(text, detail), tap, { class: tone, off: !this.offers(work), once: true });
    };
    return box(
      "row steps",
      step("begin_floor", tr("Begin floor"), ""),
      step("finish_floor", tr("Floor finished"), stonesText(floor_stones)),
      step("set_roof", tr("Sell roof"), goldText(roof_price)),
    );
  }

  /** @param {Colour} district @param {number} floors @param {boolean} roof */
  async found(district, floors, roof) {
    const { colours = [], late = false } = this.held;
    this.report(await found(this.desk, { district, colours, floors, roof }, late));
  }

  /** @param {string} id */
  report(id) {
    const plot = /** @type {Built} */ (this.site.plots.find((one) => one.id === id));
    const [take, give] = this.roofGoods(plot);
    const what = `${this.plotName(plot)}, ${progressText(plot)}`;
    this.hold({ done: plot.roof ? tr("Take {take}, give {give}", { take, give }) : tr("Booked: {what}", { what }) });
  }

  /** @param {Built} plot */
  undo(plot) {
    const steps = lastTap(plot.steps);
    const whole = steps.length === plot.steps.length;
    const [give, take] = this.roofGoods(plot);
    let title = tr("Floor {n} is not finished?", { n: plot.floors });
    if (plot.roof) title = tr("Give back {give}, take back {take}", { give, take });
    else if (whole) title = tr("Remove this building?");
    else if (plot.begun) title = tr("Floor {n} was not begun?", { n: plot.floors + 1 });
    const takeBack = async () => {
      await undoSteps(
        this.desk,
        steps.map((step) => step.id),
      );
      this.hold({});
    };
    const text = whole ? tr("This removes: {what}", { what: this.plotName(plot) }) : this.plotName(plot);
    this.shell.confirm(title, text, tr("Undo"), takeBack, "danger");
  }
}
