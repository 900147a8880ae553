// What the building site shows: four cities, and the steps on offer for the building in hand.

import { buildingPart } from "../kit/building.js";
import { box, emblem, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, colourName, goldText, kindName, stonesText, teamName, tr } from "../kit/words.js";
import { activityOf, kindOf, obstacle, siteOf } from "./plots.js";
import { floorsText, plotName, progressText } from "./site_text.js";

/** @import { Colour } from "../snapshots.js" */
/** @import { Built, Work } from "./plots.js" */
/** @import { SitePage } from "./site.js" */

/** @param {SitePage} page */
export function siteView(page) {
  const { held, desk } = page;
  const { plots } = siteOf(desk);
  const plot = plots.find((one) => one.id === held.building);
  return box(
    "site",
    box(
      "streets",
      COLOURS.map((district) => street(page, district, plots)),
    ),
    box({ name: "headline", class: `strong${held.done ? " done" : ""}` }, headline(page, plot)),
    held.district && planningKeys(page),
    plot && stepKeys(page, plot),
    box(
      "row",
      !held.district && key("undo", tr("Undo"), () => page.undo(), { off: !page.plotToUndo(plots) }),
      desk.isStopped("begin_floor") &&
        key("late", twoLines(tr("Add late"), held.late && tr("marked late")), () => page.allowLate(), {
          class: held.late ? "primary" : "warning",
        }),
      (plot || held.district) && key("cancel", tr("Cancel"), () => page.cancel()),
      plot && key("give", tr("Other district"), () => page.askWhose(), { class: "small" }),
      held.district && foundKey(page),
    ),
  );
}

/** @param {SitePage} page @param {Built} [plot] */
function headline(page, plot) {
  const [{ held }, { looks }] = [page, page.desk];
  if (plot) {
    const about = `${plotName(looks, plot)}: ${progressText(plot)}`;
    return page.offers(activityOf(plot, "finish_floor")) ? about : `${about}. ${tr("A floor needs “Add late” first.")}`;
  }
  if (!held.done && !page.offers("begin_floor")) return tr("Anything new needs “Add late” first.");
  if (held.district) return tr("New for district {name}: which colours?", { name: teamName(looks, held.district) });
  return held.done || tr("Tap a building, or a district for a new one.");
}

/** The newest building is nearest to the district's key. @param {SitePage} page @param {Colour} district @param {Built[]} plots */
function street(page, district, plots) {
  const { held, desk } = page;
  const { buildings } = desk.told("site");
  const plotKey = (/** @type {Built} */ plot, /** @type {number} */ index) => {
    const shades = plot.colours.map((colour) => desk.looks[colour].shade);
    const picture = buildingPart({ ...plot, shades, tallest: Math.max(buildings.max_floors, plot.floors) }, buildings);
    const look = `plot${plot.id === held.building ? " held" : ""}`;
    return key(`plot_${district}_${index}`, picture, () => page.select(plot.id), { class: look });
  };
  const title = twoLines(
    [emblem(district), teamName(desk.looks, district)],
    page.offers("finish_floor") && tr("+ new building"),
  );
  return box(
    "street",
    key(`new_${district}`, title, () => page.plan(district), {
      class: `shaded${district === held.district ? " held" : ""}`,
      style: filled(desk.looks[district].shade),
      off: !page.offers("finish_floor"),
    }),
    box(
      "plots",
      plots
        .filter((plot) => plot.district === district)
        .map(plotKey)
        .reverse(),
    ),
  );
}

/** @param {SitePage} page */
function planningKeys(page) {
  const { looks } = page.desk;
  const { buildings } = page.desk.told("site");
  const { colours = [] } = page.held;
  const colourKey = (/** @type {Colour} */ colour) => {
    const chosen = colours.includes(colour);
    const text = part("span", "short", `${chosen ? "✓ " : ""}${colourName(looks, colour)}`);
    return key(`colour_${colour}`, text, () => page.toggleColour(colour), {
      class: `shaded${chosen ? " held" : ""}`,
      style: filled(looks[colour].shade),
    });
  };
  const off = !kindOf(buildings, colours) || !page.offers("begin_floor");
  /** @param {number} floors @param {boolean} roof */
  const whole = (floors, roof) =>
    key(
      `whole${floors}${roof ? "roof" : ""}`,
      twoLines(floorsText(floors), roof ? tr("with roof") : tr("finished")),
      () => page.found(floors, roof),
      { class: roof ? "danger" : "", off, once: true },
    );
  return [
    box("row", COLOURS.map(colourKey)),
    box(
      "wholes",
      upTo(buildings.max_floors).flatMap((floors) => [whole(floors, false), whole(floors, true)]),
    ),
  ];
}

/** @param {SitePage} page */
function foundKey(page) {
  const kind = kindOf(page.desk.told("site").buildings, page.held.colours ?? []);
  const text = kind ? tr("Begin: {kind}", { kind: kindName(kind) }) : tr("Begin");
  return key("found", text, () => page.found(0, false), {
    class: kind && "primary",
    off: !page.offers("begin_floor"),
    once: true,
  });
}

/** A step that cannot come next can still be tapped, and then says why. @param {SitePage} page @param {Built} plot */
function stepKeys(page, plot) {
  const { buildings } = page.desk.told("site");
  const { floor_stones, roof_price } = buildings.kinds[plot.kind];
  /** @param {Work} work @param {string} text @param {string} detail */
  const step = (work, text, detail) =>
    key(work, twoLines(text, detail), () => page.takeStep(work), {
      class: obstacle(buildings, plot, work) ? "" : "primary",
      off: !page.offers(activityOf(plot, work)),
      once: true,
    });
  return box(
    "row steps",
    step("begin_floor", tr("Begin floor"), ""),
    step("finish_floor", tr("Floor finished"), stonesText(floor_stones)),
    step("set_roof", tr("Sell roof"), goldText(roof_price)),
  );
}
