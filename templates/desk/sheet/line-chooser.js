// A page whose lines can be chosen, and what can be done to any of them: on a sheet, or in a packet.
import { h, isTyping } from "../dom.js";
import { address, go } from "../router.js";
import { pickDialog, writeDialog } from "../widgets/line-dialogs.js";
import { say } from "../widgets/messages.js";
import { lineBar } from "./line-bar.js";
import { linedPaper } from "./lined-paper.js";

/** @typedef {import("./line-bar.js").Action} Action */
/** @typedef {{how: string, line?: string, key?: string, text?: string, also?: object[]}} Change */
/**
 * @typedef {object} Owner
 * @property {(change: Change) => Promise<unknown>} change
 * @property {(line: string) => Promise<{choices: string[][]}>} choices
 * @property {() => Promise<unknown> | false} pending  any change that is still being made
 * @property {(path: string) => Action[]} [moreActions]
 * @property {string} [writingHint]
 */

export const DICE_HINT = "The faces or cards, from left to right. Any that you leave out stay as rolled.";
const PLOT_HINT = "This line is part of the night’s plot, so a later night will have another.";

export class LineChooser {
  chosen = "";
  /** @type {Record<string, import("./lined-paper.js").Line>} */
  lines = {};
  bar = lineBar((path) => {
    this.choose(path, { stay: true });
    this.paper.focus();
  });
  announcer = h("p", { class: "unseen", role: "status" });

  /**
   * @param {string} label
   * @param {Owner} owner
   */
  constructor(label, owner) {
    this.owner = owner;
    this.paper = linedPaper((path) => this.choose(path), this.bar.focus, label);
    this.elements = [this.paper.element, this.bar.element, this.announcer];
  }

  /**
   * @param {import("../widgets/paper.js").Paper} paper
   * @param {LineChooser["lines"]} lines
   */
  show(paper, lines) {
    this.lines = lines;
    this.paper.show(paper, lines);
    this.choose(lines[this.chosen] ? this.chosen : "", { stay: true });
  }

  /** With `stay`, the bar does not move. @param {string} path */
  choose(path, { stay = false } = {}) {
    this.chosen = path;
    const mark = this.paper.highlight(path);
    this.bar.show(path, this.lines, this.#actions(), !mark);
    if (path && !stay) this.bar.moveTo(mark);
    return mark;
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    if (isTyping(event) || event.altKey || event.ctrlKey || event.metaKey || !this.chosen) return;
    const action = this.#actions().find(({ key }) => key === event.key.toUpperCase());
    if (event.key === "Escape") {
      this.choose("");
      this.paper.focus();
    } else if (action) action.run();
    else return;
    event.preventDefault();
  }

  /** @returns {Action[]} */
  #actions() {
    const { lines, chosen: path } = this;
    if (!path) return [];
    const line = lines[path];
    const source = lines[line.roll];
    const what = line.roll === path ? "" : ` “${source?.label}”`;
    const reroll = () => this.#change({ how: "reroll", line: line.roll });
    const actions = [];
    if (source && !source.lock) actions.push({ label: `Reroll${what}`, icon: "die", key: "R", run: reroll });
    actions.push(...(this.owner.moreActions?.(path) ?? []));
    if (source?.hasChoices) actions.push({ label: "Pick", icon: "list", key: "P", run: () => this.#pick(line.roll) });
    if (line.text !== null) actions.push({ label: "Write", icon: "pen", key: "W", run: () => this.#write(path) });
    const pronouns = path.replace(/(^|\.)name$/, "$1pronouns");
    if (pronouns !== path && lines[pronouns])
      actions.push({ label: "Pronouns", icon: "people", key: "H", run: () => this.#pick(pronouns) });
    const settings = () => go(address(["write", "settings", source.game]));
    if (source?.game) actions.push({ label: "Odds", icon: "sliders", key: "O", run: settings });
    return actions;
  }

  /** @param {Change} change */
  async #change(change) {
    await this.owner.change(change);
    const line = this.lines[this.chosen];
    this.announcer.textContent = line?.text ?? (line?.person || "Changed");
  }

  /** @param {string} line */
  async #pick(line) {
    const { choices } = await this.owner.choices(line);
    const { label, text } = this.lines[line];
    if (!choices.length) return say("There is nobody else to choose yet. Keep someone first.");
    const rows = choices.map(([key, words]) => ({ key, text: words, isCurrent: words === text }));
    pickDialog(label, rows, (key) => this.#change({ how: "pick", line, key }));
  }

  /** @param {string} line */
  async #write(line) {
    const pending = this.owner.pending();
    if (pending) await pending;
    const { label, text, carries = [], isDice } = this.lines[line];
    const shown = this.paper.paths();
    const carried = carries
      .filter((other) => shown.includes(other))
      .map((other) => ({ line: other, label: this.lines[other].label, text: this.lines[other].text ?? "" }));
    /** @type {(words: string, also: object[]) => Promise<void>} */
    const onWrite = (words, also) => this.#change({ how: "write", line, text: words, also });
    const hints = isDice ? [DICE_HINT] : [this.owner.writingHint, this.lines[line].isPlots && PLOT_HINT];
    const dialog = writeDialog(label, text ?? "", onWrite, hints.filter(Boolean).join(" "), carried);
    // The line that had the focus has been drawn again by then.
    dialog.addEventListener("close", this.paper.focus);
  }
}
