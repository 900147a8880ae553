// The final count: a grid of kind, floors and roof for each district, one tap a building.

import { choice } from "../frame/dialogs.js";
import { buildingPart } from "../kit/building.js";
import { box, filled, key, part, twoLines, upTo } from "../kit/dom.js";
import { COLOURS, kindName, teamName, tr, trn } from "../kit/words.js";
import { buildingsOf, cellOf, changeDraft, cityOf, draftOf, isSame, pointsOf, saveCount } from "./cities.js";
import { floorsText } from "../site/site.js";
import { undoSteps } from "../journal/steps.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Buildings, Colour, Kind } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */

export class CountPage {
  /** @param {Shell} shell */
  constructor(shell) {
    const { desk } = shell;
    this.shell = shell;
    this.desk = desk;
    this.district =
      COLOURS.find((one) => draftOf(desk, one)) ??
      COLOURS.find((one) => !cityOf(desk, one).counts.length) ??
      COLOURS[0];
  }

  /** @returns {Buildings} */
  get table() {
    return this.desk.told("count").buildings;
  }

  get name() {
    return teamName(this.desk.looks, this.district);
  }

  get shown() {
    return draftOf(this.desk, this.district) ?? cityOf(this.desk, this.district).scoring;
  }

  /** @param {Cells} cells */
  summary(cells) {
    const points = trn("{n} point", "{n} points", pointsOf(this.table, cells));
    return `${trn("{n} building", "{n} buildings", buildingsOf(cells).length)} · ${points}`;
  }

  note() {
    const { counts, site, odd } = cityOf(this.desk, this.district);
    const recorded = buildingsOf(site).length > 0;
    if (!counts.length && !draftOf(this.desk, this.district)) {
      return recorded ? tr("From the site: check and correct.") : tr("Tap once for each building.");
    }
    if (!recorded) return odd ? tr("Is this the right city? The master doubts this count.") : "";
    return isSame(site, this.shown) ? tr("Agrees with the site") : tr("Site: {what}", { what: this.summary(site) });
  }

  view() {
    const { desk, district, shown, table } = this;
    const { counts, odd } = cityOf(desk, district);
    const unsaved = Boolean(draftOf(desk, district));
    const saved = counts.length === 1 && !unsaved;
    const tallest = Math.max(table.max_floors, ...buildingsOf(shown).map((building) => building.floors));
    const kinds = /** @type {Kind[]} */ (Object.keys(table.kinds));
    return box(
      "count",
      box(
        "row",
        COLOURS.map((one) => this.tab(one)),
      ),
      box(
        { name: `cells_${district}`, class: "cells", style: { "--columns": tallest > 3 ? 4 : 2 * tallest } },
        kinds.flatMap((kind) =>
          upTo(tallest).flatMap((floors) => [false, true].map((roof) => this.cell(kind, floors, roof, tallest))),
        ),
      ),
      box({ name: "total", class: "heading" }, this.summary(shown)),
      box({ name: "note", class: odd && !unsaved ? "note odd" : "note" }, this.note()),
      box(
        "row",
        key("startAgain", tr("Count again"), () => this.startAgain(), { class: "small" }),
        counts.length > 0 &&
          !unsaved &&
          key("amend", tr("Correct …"), () => this.amend(), { class: odd ? "small warning" : "small" }),
        key("save", saved ? `✓ ${tr("Count saved")}` : tr("Save count"), () => this.save(), {
          class: "primary small",
          off: saved,
          once: true,
        }),
      ),
    );
  }

  /** @param {Colour} district */
  tab(district) {
    const { desk } = this;
    const { counts, odd } = cityOf(desk, district);
    let status = counts.length ? `✓ ${tr("counted")}` : tr("to be counted");
    if (draftOf(desk, district)) status = tr("not saved");
    else if (odd) status = tr("please check");
    const show = () => {
      this.district = district;
    };
    return key(`district_${district}`, twoLines(teamName(desk.looks, district), status), show, {
      class: district === this.district ? "tab shaded held" : "tab striped",
      style: filled(desk.looks[district].shade),
    });
  }

  /** @param {Kind} kind @param {number} floors @param {boolean} roof @param {number} tallest */
  cell(kind, floors, roof, tallest) {
    const { desk, district } = this;
    const cell = cellOf({ kind, floors, roof });
    const [name, number] = [cell.replaceAll("_", ""), this.shown[cell] ?? 0];
    const shades = Array(this.table.kinds[kind].colours).fill(desk.looks[district].shade);
    const count = (/** @type {number} */ by) => () =>
      changeDraft(desk, district, (cells) => ({ ...cells, [cell]: Math.max((cells[cell] ?? 0) + by, 0) }));
    const title = roof ? tr("{kind} + roof", { kind: kindName(kind) }) : kindName(kind);
    return box(
      number ? "cell counted" : "cell",
      key(
        `add_${name}`,
        [
          buildingPart({ shades, floors, roof, begun: false, tallest }),
          part("span", "", twoLines(title, floorsText(floors))),
        ],
        count(1),
      ),
      key(`less_${name}`, [part("span", { name: `count_${name}` }, number), part("small", "", "−1")], count(-1), {
        off: !number,
      }),
    );
  }

  startAgain() {
    const { desk, district } = this;
    const options = [
      { text: tr("Count from zero"), choose: () => changeDraft(desk, district, () => ({})), tone: "primary" },
    ];
    if (draftOf(desk, district)) {
      options.push({
        text: tr("Discard my changes"),
        choose: () => changeDraft(desk, district, () => undefined),
        tone: "danger",
      });
    }
    choice(this.shell, tr("Count district {name} again?", { name: this.name }), "", options);
  }

  save() {
    const { desk, district, shown, shell } = this;
    const { foreign, scoring } = cityOf(desk, district);
    const save = () => saveCount(desk, district);
    if (foreign && !isSame(scoring, shown)) {
      const title = tr("Replace the other count ({what})?", { what: this.summary(scoring) });
      return shell.confirm(title, "", tr("Mine counts"), save, "danger");
    }
    if (buildingsOf(shown).length) return save();
    return shell.confirm(tr("Has district {name} built nothing?", { name: this.name }), "", tr("Save count"), save);
  }

  amend() {
    const { counts } = cityOf(this.desk, this.district);
    choice(this.shell, tr("The saved count of district {name}", { name: this.name }), "", [
      { text: tr("It is another district's"), choose: () => this.askWhose() },
      { text: tr("Withdraw the count"), choose: () => undoSteps(this.desk, counts), tone: "danger" },
    ]);
  }

  askWhose() {
    const { desk, district } = this;
    const others = COLOURS.filter((one) => one !== district);
    const names = others
      .filter((to) => cityOf(desk, to).counts.length)
      .map((to) => teamName(desk.looks, to))
      .join(", ");
    const options = others.map((to) => ({
      text: teamName(desk.looks, to),
      choose: async () => {
        await saveCount(desk, to, district);
        this.district = to;
      },
    }));
    const text = names && tr("Counted already: {names}. That count would be replaced.", { names });
    choice(this.shell, tr("Whose city is it?"), text, options);
  }
}
