// The sheet on the desk, and all that can be done to it.
import { ask } from "../client.js";
import { h } from "../dom.js";
import { address, setAddress, setTitle } from "../router.js";
import { choose } from "../widgets/dialog.js";
import { say, unsay } from "../widgets/messages.js";
import { pageSetup } from "../widgets/printing.js";
import { lineage } from "./line-bar.js";
import { LineChooser } from "./line-chooser.js";
import { pickDialog } from "../widgets/line-dialogs.js";
import { isWithin } from "./lined-paper.js";
import { sheetTools } from "./tools.js";
import { Trail } from "./trail.js";

/** @typedef {import("./trail.js").Address} Address */
/**
 * What sheet/page gives.
 * @typedef {object} Page
 * @property {Address} address
 * @property {string} title
 * @property {boolean} isKept
 * @property {boolean} isHouse
 * @property {boolean} isSecret
 * @property {import("../widgets/paper.js").Paper} paper
 * @property {Record<string, import("./lined-paper.js").Line>} lines
 * @property {Record<string, string>} parts
 * @property {string} sheet
 * @property {string[][]} sheets
 * @property {string[]} world
 * @property {string[][]} worlds
 * @property {Record<string, string>} tiers
 */

export class SheetDesk {
  /** @type {Page} */
  page;
  trail = new Trail();
  chooser = new LineChooser("The sheet", {
    change: (change) => this.#change(change),
    choices: (line) => this.#inTurn(() => ask("sheet/choices", { ...this.request(), line })),
    pending: () => this.#waiting > 0 && this.#queue,
    moreActions: (path) => this.#actions(path),
    writingHint: "What you write is locked.",
  });
  tools = sheetTools(this);
  element = h("div", { class: "bench" }, this.tools.element, h("div", { class: "page-holder" }, this.chooser.elements));
  #queue = Promise.resolve();
  #waiting = 0;

  /**
   * @param {{edition: string, part: string}} view  how it is shown, which is no step to undo
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.signal = signal;
  }

  request(at = this.page.address) {
    return { ...pageSetup(), ...at, ...this.view };
  }

  /**
   * Keys can be pressed faster than the app answers, so each job waits for the sheet that the last one leaves.
   * @template T
   * @param {() => Promise<T>} job
   */
  #inTurn(job) {
    this.element.ariaBusy = String(++this.#waiting > 0);
    const done = this.#queue.then(job).finally(() => (this.element.ariaBusy = String(--this.#waiting > 0)));
    this.#queue = done.then(
      () => {},
      () => {},
    );
    return done;
  }

  /**
   * @param {object} request
   * @param {number[]} [offsets]  where in the trail it may be already; left out, it is a new step
   */
  async #load(request, offsets) {
    const page = await ask("sheet/page", request);
    if (this.signal.aborted) return;
    const isFirst = !this.page;
    this.page = page;
    if (offsets) this.trail.arrive(page.address, offsets);
    else this.trail.add(page.address);
    const { sheet, ...query } = page.address;
    setAddress(address(sheet ? ["sheet", sheet] : "sheet", { ...this.view, ...query }), {
      step: !isFirst && !offsets?.includes(0),
    });
    setTitle(page.title);
    this.tools.draw();
    this.chooser.show(page.paper, page.lines);
  }

  /** @param {Address} at */
  open(at) {
    return this.#inTurn(() => this.#load(this.request(at), [0, -1, 1]));
  }

  refresh() {
    return this.#inTurn(() => this.#load(this.request(), [0]));
  }

  /** @param {{edition?: string, part?: string}} view */
  look(view) {
    Object.assign(this.view, view);
    this.chooser.choose("");
    return this.refresh();
  }

  /** Rolls a new sheet, of some other kind, world or tier. @param {Address} kind */
  start({ sheet, world, preset, tier }) {
    this.view.part = "";
    this.chooser.choose("");
    if (this.page.address.locks)
      say("The locks stay with the last sheet.", { label: "Go back to it", run: () => this.retrace(-1) });
    scrollTo(0, 0);
    return this.#inTurn(() => this.#load(this.request({ sheet, world, preset, tier })));
  }

  /** What `start` needs to roll one like this. A kept sheet's own address would only open it again. */
  get kind() {
    const { isKept, sheet, world, address: at } = this.page;
    return isKept ? { sheet, world: world[0], preset: world[1] } : at;
  }

  /** @param {number} offset  -1 to undo, and 1 to redo */
  retrace(offset) {
    return this.#inTurn(async () => {
      if (this.trail.step(offset)) await this.#load(this.request(this.trail.step(offset)), [offset]);
    });
  }

  /** @param {import("./line-chooser.js").Change} change */
  #change(change) {
    unsay();
    return this.#inTurn(() => this.#load({ ...this.request(), change }));
  }

  async rollAll() {
    this.chooser.choose("");
    await this.#change({ how: "roll" });
    this.chooser.announcer.textContent = this.page.title;
  }

  /** @param {string[]} locks */
  setLocks(locks) {
    return this.#inTurn(() => this.#load(this.request({ ...this.page.address, locks: locks.join(",") })));
  }

  /** @param {string} path */
  #toggleLock(path) {
    return this.#inTurn(async () => {
      const before = this.page.lines;
      const { lock } = before[path];
      const others = (this.page.address.locks ?? "").split(",").filter((other) => other && other !== lock);
      await this.#load(this.request({ ...this.page.address, locks: (lock ? others : [...others, path]).join(",") }));
      this.chooser.announcer.textContent = lock ? "Unlocked" : "Locked";
      const { lines } = this.page;
      if (!lock && lines.plot?.lock && !before.plot.lock && !isWithin(path, "plot"))
        say("That is part of the plot, so the plot is locked with it.");
    });
  }

  /** Keeps it, or saves its changes. Gives its id, or "" if the GM thought better of it. */
  keep() {
    return this.#inTurn(async () => {
      const { address: at, isKept, title } = this.page;
      if (isKept && !at.draft) return at.sheet;
      let asNew = !isKept;
      if (isKept && (await ask("sheet/save", at)).isStale) {
        const text = `${title} has been changed elsewhere since you began on it here.`;
        const answer = await choose("Which is to stay?", text, ["Keep both", "Replace it with this", "Cancel"]);
        if (!answer || answer === "Cancel") return "";
        asNew = answer === "Keep both";
        if (!asNew) await ask("sheet/save", { ...at, anyway: true });
      }
      const id = asNew ? (await ask("sheet/keep", at)).id : at.sheet;
      await this.#load(this.request({ sheet: id }));
      say(asNew ? `${title} is kept.` : "The changes are saved.");
      return id;
    });
  }

  /** Those that a packet's lines lack. @param {string} path */
  #actions(path) {
    const { roll, lock, person } = this.page.lines[path];
    const [label, icon] = lock ? ["Unlock", "unlock"] : ["Lock", "lock"];
    const actions = [];
    if (roll || lock) actions.push({ label, icon, key: "L", run: () => this.#toggleLock(path) });
    if (person) actions.push({ label: "Keep", icon: "keep", key: "K", run: () => this.#keepPerson(path) });
    return actions;
  }

  /** @param {string} line */
  async #keepPerson(line) {
    const { title } = await this.#inTurn(() => ask("sheet/keep", { ...this.request(), line }));
    say(`${title} is kept among your people.`);
  }

  /** Some lines are printed only in the packet, or on the other edition. */
  listLines() {
    const { lines } = this.page;
    const shown = new Set(this.chooser.paper.paths());
    const rows = [];
    for (const [key, line] of Object.entries(lines)) {
      const isWanted = shown.has(key) || (line.text !== null && line.roll && isWithin(key, line.roll));
      const label = lineage(key, lines).map((path) => lines[path].label);
      if (isWanted) rows.push({ key, label: label.join(" › "), text: line.text ?? "" });
    }
    pickDialog("All lines", rows, (path) => {
      this.chooser.paper.highlight(path)?.scrollIntoView({ block: "center" });
      this.chooser.choose(path);
      this.chooser.bar.focus();
    });
  }
}
