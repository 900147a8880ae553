// The final count: one tap a building, for each district. It behaves as final_count.py does.

import { COLOURS, Refusal } from "../kit/words.js";
import { cityCounts, differentCounts } from "./cities.js";
import { CountQuestions } from "./count_questions.js";
import { countView } from "./count_view.js";
import { changeDraft, discardDraft, draftOf, saveCount, savedDrafts } from "./drafts.js";

/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour } from "../snapshots.js" */

export class CountPage {
  /** @param {Shell} shell */
  constructor(shell) {
    const { desk } = shell;
    this.shell = shell;
    this.desk = desk;
    this.district =
      COLOURS.find((one) => draftOf(desk, one)) ??
      COLOURS.find((one) => differentCounts(desk, one).length !== 1) ??
      COLOURS[0];
  }

  /** @returns {import("../kit/dom.js").Part} */
  view() {
    return countView(this);
  }

  /** Ends the drafts that somebody else has saved just so. If the store fails, the next drawing tries again. */
  drawn() {
    const { shell, desk } = this;
    if (!savedDrafts(desk).length) return;
    const forget = async () => {
      for (const district of savedDrafts(desk)) await discardDraft(desk, district);
      shell.tick();
    };
    shell.queue = shell.queue.then(forget).catch(() => {});
  }

  get questions() {
    return new CountQuestions(this.shell, this.district, (to) => this.showDistrict(to));
  }

  /** @param {string} id */
  standing(id) {
    const count = cityCounts(this.desk, this.district).find((one) => one.id === id);
    if (!count) throw new Refusal("count_changed");
    return count;
  }

  /** @param {Colour} district */
  showDistrict(district) {
    this.district = district;
  }

  /** @param {string} cell @param {number} by */
  count(cell, by) {
    return changeDraft(this.desk, this.district, (cells) => ({ ...cells, [cell]: (cells[cell] ?? 0) + by }));
  }

  startAgain() {
    this.questions.startAgain();
  }

  save() {
    const { desk, district } = this;
    return (draftOf(desk, district) || !cityCounts(desk, district).length) && this.questions.save();
  }

  /** @param {string} id */
  amend(id) {
    this.questions.amend(this.standing(id));
  }

  /** @param {string} id */
  keepRival(id) {
    return saveCount(this.desk, this.district, this.standing(id).cells);
  }
}
