// The final count: an empty grid, one tap a building, and hand it in. It behaves as final_count.py does.

import { choice } from "../frame/dialogs.js";
import { undoSteps } from "../journal/steps.js";
import { COLOURS, teamName, tr } from "../kit/words.js";
import { cityText, countView } from "./count_view.js";
import { buildingsOf, changeDraft, discardDraft, draftOf, handIn, moveCount, ownCounts, shownOf } from "./counts.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour } from "../snapshots.js" */

export class CountPage {
  /** @param {Shell} shell */
  constructor(shell) {
    this.shell = shell;
    this.desk = shell.desk;
    /** None once all is handed in. @type {Colour | undefined} */
    this.district = this.nextOpen(COLOURS[3]) ?? COLOURS.find((one) => !ownCounts(this.desk, one).length);
    this.removing = false;
    /** @type {Colour | undefined} */
    this.handedIn = undefined;
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return countView(this);
  }

  /** One that is begun here, or else one that nobody has counted. @param {Colour} after */
  nextOpen(after) {
    const { desk } = this;
    const start = COLOURS.indexOf(after) + 1;
    const isOpen = (/** @type {Colour} */ one) =>
      !ownCounts(desk, one).length && !desk.told("count").cities[one].counted_elsewhere;
    return COLOURS.find((one) => draftOf(desk, one)) ?? [...COLOURS.slice(start), ...COLOURS].find(isOpen);
  }

  /** The page leaves a city that is handed in, so that further taps cannot add to it. @param {Colour} district @param {Promise<unknown>} handingIn */
  async goOn(district, handingIn) {
    await handingIn;
    this.showDistrict(this.nextOpen(district));
    this.handedIn = district;
  }

  /** @param {Colour | undefined} district */
  showDistrict(district) {
    this.district = district;
    this.handedIn = undefined;
    this.removing = false;
  }

  switchRemoving() {
    this.removing = !this.removing;
  }

  /** @param {string} cell */
  async count(cell) {
    if (!this.district) return;
    await changeDraft(this.desk, this.district, cell, this.removing ? -1 : 1);
    this.showDistrict(this.district);
  }

  save() {
    const { desk, district } = this;
    if (!district || (!draftOf(desk, district) && ownCounts(desk, district).length)) return null;
    const choose = () => this.goOn(district, handIn(desk, district));
    if (buildingsOf(shownOf(desk, district)).length) return choose();
    const title = tr("Has district {name} built nothing?", { name: teamName(desk.looks, district) });
    return choice(this.shell, title, "", [{ text: tr("Yes, nothing"), choose, tone: "primary" }]);
  }

  amend() {
    const { desk, district } = this;
    if (!district) return;
    const moves = COLOURS.filter((to) => to !== district).map((to) => ({
      text: tr("It is the city of {name}", { name: teamName(desk.looks, to) }),
      choose: () => this.goOn(to, moveCount(desk, district, to)),
    }));
    const undoing = draftOf(desk, district)
      ? { text: tr("Discard my taps"), choose: () => discardDraft(desk, district) }
      : { text: tr("Withdraw my count"), choose: () => undoSteps(desk, ownCounts(desk, district)) };
    const title = tr("Your count of district {name}", { name: teamName(desk.looks, district) });
    choice(this.shell, title, cityText(desk, shownOf(desk, district)), [...moves, { ...undoing, tone: "danger" }]);
  }
}
