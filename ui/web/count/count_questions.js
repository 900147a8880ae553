// What the final count asks before a count is replaced, moved or withdrawn, as count_questions.py does.

import { choice } from "../frame/dialogs.js";
import { undoSteps } from "../journal/steps.js";
import { COLOURS, Refusal, teamName, tr } from "../kit/words.js";
import { isSame, summary } from "./cells.js";
import { allCounts, cityCounts, differentCounts, isOwn, oddText, sourceText, standing, versions } from "./cities.js";
import { changeDraft, discardDraft, draftOf, moveCount, saveCount, shownOf } from "./drafts.js";

/** @import { Option } from "../frame/dialogs.js" */
/** @import { Shell } from "../frame/shell.js" */
/** @import { Colour, SavedCount } from "../snapshots.js" */
/** @import { Cells } from "../types.js" */

export class CountQuestions {
  /** About one district. `show` turns the page to another. @param {Shell} shell @param {Colour} district @param {(to: Colour) => void} show */
  constructor(shell, district, show) {
    this.shell = shell;
    this.desk = shell.desk;
    this.district = district;
    this.show = show;
    this.name = teamName(this.desk.looks, district);
    this.seen = cityCounts(this.desk, district).map((count) => count.id);
  }

  startAgain() {
    const { desk, district, name } = this;
    /** @type {Option[]} */
    const options = [
      { text: tr("Count from zero"), choose: () => changeDraft(desk, district, () => ({})), tone: "primary" },
    ];
    if (draftOf(desk, district)) {
      options.push({ text: tr("Discard my changes"), choose: () => discardDraft(desk, district), tone: "danger" });
    }
    choice(this.shell, tr("Count district {name} again?", { name }), "", options);
  }

  save() {
    const { desk, district, name } = this;
    const mine = shownOf(desk, district);
    const save = () => saveCount(desk, district, mine);
    const differs = (/** @type {SavedCount} */ count) => !isSame(count.cells, mine);
    if (cityCounts(desk, district).some((count) => differs(count) && !isOwn(desk, count))) {
      return this.ask(
        tr("District {name}: which count is right?", { name }),
        [
          tr("Not saved: {what}", { what: this.summary(mine) }),
          ...this.lines(differentCounts(desk, district).filter(differs)),
        ],
        { text: tr("Mine counts"), choose: save, tone: "danger" },
        { text: tr("Discard mine"), choose: () => discardDraft(desk, district) },
      );
    }
    if (!isSame(mine, {})) return save();
    const yes = { text: tr("Save count"), choose: save, tone: "primary" };
    return this.ask(tr("Has district {name} built nothing?", { name }), [], yes);
  }

  /** @param {SavedCount} count */
  amend(count) {
    const { desk, district, name } = this;
    const odd = differentCounts(desk, district).length === 1 && oddText(desk, district);
    const left = this.leftWithout([count]);
    const instead = left.length
      ? [tr("If it is withdrawn, this counts instead:"), ...this.lines(left)]
      : [tr("If it is withdrawn, district {name} is uncounted.", { name })];
    this.ask(
      tr("The saved count of district {name}", { name }),
      [...(odd ? [odd] : this.lines([count])), "", ...instead],
      { text: tr("It is another district's"), choose: () => this.askWhose(count) },
      { text: tr("Withdraw the count"), choose: () => undoSteps(desk, [count]), tone: "danger" },
    );
  }

  /** @param {SavedCount} count */
  askWhose(count) {
    const { desk, district } = this;
    const others = COLOURS.filter((one) => one !== district);
    const names = others
      .filter((to) => cityCounts(desk, to).length)
      .map((to) => teamName(desk.looks, to))
      .join(", ");
    const counted = tr("Counted already: {names}. There you then choose which count is right.", { names });
    this.ask(
      tr("Whose city is it?"),
      [...this.lines([count]), ...(names ? [counted] : [])],
      ...others.map((to) => ({ text: teamName(desk.looks, to), choose: () => this.mindDraft(count, to) })),
    );
  }

  /** @param {SavedCount} count @param {Colour} to */
  mindDraft(count, to) {
    const draft = draftOf(this.desk, to);
    if (!draft || isSame(draft, count.cells)) return this.mindEarlier(count, to);
    return this.ask(
      tr("Discard the unsaved count of district {name}?", { name: teamName(this.desk.looks, to) }),
      [
        tr("Not saved: {what}", { what: this.summary(draft) }),
        tr("In its place: {what}", { what: this.summary(count.cells) }),
      ],
      { text: tr("Discard and move"), choose: () => this.mindEarlier(count, to), tone: "danger" },
    );
  }

  /** A rival stays. Any other count that would be left may be of the same wrong city, or of the right one. @param {SavedCount} count @param {Colour} to */
  mindEarlier(count, to) {
    const all = allCounts(this.desk, this.district);
    const own = versions(all, count);
    const left = this.leftWithout(own);
    const move = async (/** @type {SavedCount[]} */ gone) => {
      await moveCount(this.desk, count, to, gone);
      this.show(to);
    };
    if (left.every((one) => this.seen.includes(one.id) && !isSame(one.cells, count.cells))) return move(own);
    return this.ask(
      tr("Is this the city of district {name}?", { name: this.name }),
      this.lines(left),
      { text: tr("Yes, it counts"), choose: () => move(own), tone: "primary" },
      { text: tr("No, count anew"), choose: () => move(all), tone: "danger" },
    );
  }

  /** What would stand if these were taken back. @param {SavedCount[]} gone */
  leftWithout(gone) {
    return standing(allCounts(this.desk, this.district).filter((count) => !gone.some(({ id }) => id === count.id)));
  }

  /** @param {Cells} cells */
  summary(cells) {
    return summary(this.desk.told("count").buildings, cells);
  }

  /** @param {SavedCount[]} counts */
  lines(counts) {
    return counts.map((count) => `${sourceText(this.desk, count)}: ${this.summary(count.cells)}`);
  }

  /** An answer holds only for the counts that stood when the figures were given. @param {string} title @param {string[]} lines @param {...Option} options */
  ask(title, lines, ...options) {
    const answer = (/** @type {Option} */ option) => {
      const now = cityCounts(this.desk, this.district);
      if (now.length !== this.seen.length || now.some(({ id }) => !this.seen.includes(id))) {
        throw new Refusal("count_changed");
      }
      return option.choose();
    };
    const checked = options.map((option) => ({ ...option, choose: () => answer(option) }));
    choice(this.shell, title, lines.join("\n"), checked);
  }
}
