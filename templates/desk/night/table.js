// What all the panels of a night share.
import { ask } from "../client.js";
import { h } from "../dom.js";
import { openDialog } from "../widgets/dialog.js";
import { writeDialog } from "../widgets/line-dialogs.js";
import { sayUndoable } from "../widgets/messages.js";
import { paperView } from "../widgets/paper.js";
import { pageSetup } from "../widgets/printing.js";
import { Progress } from "./progress.js";

const MORE_ROUNDS = 24;
// A page that is only read needs no margins, and no blank paper after its last line.
const AS_A_LEAF = `.part, .part.sheet { min-height: 0 !important; margin: 0 auto !important; box-shadow: none !important }`;

export class Table {
  /** What night/open gives. @type {any} */
  night;
  /** @type {Progress} */
  progress;
  /** Each is called when anything changes. @type {(() => void)[]} */
  panels = [];
  element = h("div", { class: "running" });
  #rounds = MORE_ROUNDS;
  #waiting = 0;
  /** @type {Promise<any> | null} */
  #fetching = null;
  /** Takes back a change to the packet, if that was the last thing done. @type {(() => Promise<void>) | null} */
  #undoChange = null;

  /** @param {{house: string, night: string | number, day: string}} visit */
  constructor(visit) {
    this.visit = visit;
  }

  /**
   * @param {string} route
   * @param {object} [values]
   */
  async ask(route, values) {
    this.element.ariaBusy = String(++this.#waiting > 0);
    try {
      return await ask(route, { ...this.visit, rounds: this.#rounds, ...values });
    } finally {
      this.element.ariaBusy = String(--this.#waiting > 0);
    }
  }

  async load() {
    this.night = await this.ask("night/open");
    this.visit.night = this.night.night;
    this.progress = new Progress(this.visit.house, this.night.night);
    // Until something has happened, the purses follow the party's form.
    if (!this.progress.canUndo) {
      const purses = this.night.purses.map((purse) => ({ ...purse, start: purse.amount, net: "" }));
      this.progress.forget();
      this.progress.set({ beat: 0, rounds: {}, heat: {}, highest: this.night.heat.start, purses });
    }
    await this.draw();
  }

  get now() {
    return /** @type {import("./progress.js").State} */ (this.progress.now);
  }

  /** @param {Partial<import("./progress.js").State>} change */
  set(change) {
    this.#undoChange = null;
    this.progress.set(change);
    return this.draw();
  }

  get canUndo() {
    return this.progress.canUndo || this.#undoChange !== null;
  }

  undo() {
    const undoChange = this.#undoChange;
    this.#undoChange = null;
    if (undoChange) return undoChange();
    this.progress.undo();
    return this.draw();
  }

  /** A longer strip begins with the same rounds, so more are fetched as they are needed. */
  async draw() {
    const isShort = this.night.strips.some(({ anchor, rounds }) => (this.now.rounds[anchor] ?? 0) >= rounds.length);
    if (!isShort) {
      for (const draw of this.panels) draw();
      return;
    }
    this.#rounds = Math.min(Math.max(...Object.values(this.now.rounds)) + MORE_ROUNDS, this.night.mostRounds);
    // Keys that are pressed meanwhile wait for the same answer.
    this.#fetching ??= this.ask("night/open").finally(() => (this.#fetching = null));
    this.night = await this.#fetching;
    await this.draw();
  }

  /**
   * Rerolls a beat or a round or, given words, puts those in its place.
   * @param {string} line
   * @param {string} [text]
   */
  async change(line, text) {
    const { undo } = await this.ask("packet/change", { line, text });
    await this.load();
    const forget = () => (this.#undoChange = null);
    this.#undoChange = sayUndoable("Changed, here and in the packet.", undo, forget).run;
    await this.draw();
  }

  /**
   * @param {string} title
   * @param {{line: string, text: string}} what
   * @param {string} [hint]
   */
  write(title, { line, text }, hint) {
    writeDialog(title, text, (words) => this.change(line, words), hint);
  }

  /** Shows the packet's page that holds an anchor, over the night. @param {string} anchor */
  async lookUp(anchor) {
    const { title, paper } = await this.ask("night/page", { ...pageSetup(), anchor });
    const view = paperView(title, AS_A_LEAF, (other) => this.lookUp(other).then(() => dialog.close()));
    const scroller = h(
      "div",
      { class: "scroller", tabindex: 0, role: "group", "aria-label": "The page" },
      view.element,
    );
    const dialog = openDialog(title, scroller);
    dialog.classList.add("wide");
    view.show(paper);
    const target = view.root.getElementById(anchor);
    if (!target?.matches(".part")) target?.scrollIntoView();
  }
}
