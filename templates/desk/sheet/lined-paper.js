// The page, with lines that can be chosen by a click, a tap or the arrow keys.
import { paperView } from "../widgets/paper.js";

/**
 * @typedef {object} Line
 * @property {string} label
 * @property {string | null} text  null if it is made of other lines
 * @property {string} roll  the line to reroll so as to change it, if any
 * @property {string} lock  the lock that holds it, if any
 * @property {boolean} hasChoices
 * @property {string[]} [carries]  the lines that came with its row, as a rumour's truth does
 * @property {boolean} [isDice]
 * @property {boolean} [isPlots]  whether it goes when the plot does
 * @property {string} game  the id of the game that it names, if any
 * @property {string} person  their name, if it is someone
 */

// None of this may move a letter, or the page would not be as it prints.
const MARKS = `
  [data-line] { border-radius: .12em; cursor: pointer; box-decoration-break: clone; -webkit-box-decoration-break: clone }
  [data-line]:hover { background: #e9c75540 }
  [data-line].locked { text-decoration: underline solid #14483a 1.5px; text-underline-offset: .16em; background: #14483a14 }
  figure[data-line].locked { outline: 1.5px solid #14483a }
  [data-line].chosen { background: #f3d46b80 }
  [data-line]:focus { outline: 0 }
  [data-line]:focus-visible, figure[data-line].chosen { outline: 2px solid #8c1c24; outline-offset: 1px }
  figure[data-line]:is(:hover, .chosen) { background: #e9c75526 }
  @media (prefers-reduced-motion: no-preference) { .fresh { animation: fresh 1.2s } }
  @keyframes fresh { from { background: #f3d46b } }`;
/** @type {Record<string, number>} */
const STEPS = { ArrowDown: 1, ArrowRight: 1, ArrowUp: -1, ArrowLeft: -1, Home: -Infinity, End: Infinity };

/**
 * @param {string} path
 * @param {string} outer
 */
export function isWithin(path, outer) {
  return path === outer || path.startsWith(`${outer}.`);
}

/**
 * @param {(path: string) => void} onChoose  hears "" when the paper round the lines is touched
 * @param {() => void} onEnter
 * @param {string} label
 */
export function linedPaper(onChoose, onEnter, label) {
  const view = paperView(label, MARKS);
  /** @type {HTMLElement[]} */
  let marks = [];
  /** @type {Record<string, Line>} */
  let lines = {};
  // One line at a time is a stop for Tab. A line may be printed twice, so its place counts too.
  let stop = { path: "", at: 0 };

  /** @param {HTMLElement} mark */
  const pathOf = (mark) => mark.dataset.line ?? "";

  function stopMark() {
    const same = marks.filter((mark) => isWithin(pathOf(mark), stop.path));
    same.sort((a, b) => Math.abs(marks.indexOf(a) - stop.at) - Math.abs(marks.indexOf(b) - stop.at));
    return same[0] ?? marks[Math.min(stop.at, marks.length - 1)];
  }

  /**
   * @param {import("../widgets/paper.js").Paper} paper
   * @param {Record<string, Line>} newLines
   */
  function show(paper, newLines) {
    const hadFocus = Boolean(view.root.activeElement);
    view.show(paper);
    marks = [...view.root.querySelectorAll("[data-line]")].map((mark) => /** @type {HTMLElement} */ (mark));
    marks = marks.filter((mark) => newLines[pathOf(mark)] && mark.checkVisibility?.() !== false);
    for (const mark of marks) {
      const [line, old] = [newLines[pathOf(mark)], lines[pathOf(mark)]];
      const button = mark.matches("figure") ? (mark.querySelector("svg") ?? mark) : mark;
      button.setAttribute("role", "button");
      button.setAttribute("tabindex", "-1");
      if (button !== mark) button.setAttribute("aria-label", button.getAttribute("aria-label") || line.label);
      button.removeAttribute("aria-hidden");
      button.setAttribute("aria-description", line.lock ? `${line.label}, locked` : line.label);
      mark.classList.toggle("locked", Boolean(line.lock));
      mark.classList.toggle("fresh", Boolean(old) && old.text !== line.text);
    }
    lines = newLines;
    if (marks.length) buttonOf(stopMark()).tabIndex = 0;
    if (hadFocus) focus();
  }

  /** @param {HTMLElement} mark */
  function buttonOf(mark) {
    return /** @type {HTMLElement} */ (mark.querySelector("svg[role=button]") ?? mark);
  }

  let isQuiet = false;

  /** Gives the focus back to the page, and leaves the choice as it is. */
  function focus() {
    isQuiet = true;
    if (marks.length) buttonOf(stopMark()).focus({ preventScroll: true });
    isQuiet = false;
  }

  /** @param {HTMLElement} mark */
  function choose(mark) {
    for (const other of marks) buttonOf(other).tabIndex = other === mark ? 0 : -1;
    stop = { path: pathOf(mark), at: marks.indexOf(mark) };
    onChoose(stop.path);
  }

  /** Lights up a line and all within it. Gives the mark that stands for it, if it is on the page. @param {string} path */
  function highlight(path) {
    for (const mark of marks) mark.classList.toggle("chosen", Boolean(path) && isWithin(pathOf(mark), path));
    if (path && !isWithin(stop.path, path)) stop = { path, at: stop.at };
    return marks.length && stopMark().matches(".chosen") ? stopMark() : null;
  }

  /** @param {Event} event */
  const markAt = (event) => marks.find((mark) => mark.contains(/** @type {Node} */ (event.target)));

  view.root.addEventListener("click", (event) => {
    const mark = markAt(event);
    if (!mark) return onChoose("");
    buttonOf(mark).focus({ preventScroll: true });
    choose(mark);
  });
  view.root.addEventListener("focusin", (event) => {
    const mark = markAt(event);
    // After a press of the mouse the click chooses. Doing so now could put the bar under the pointer.
    if (mark && !isQuiet && buttonOf(mark).matches(":focus-visible")) choose(mark);
  });
  view.root.addEventListener("keydown", (event) => {
    const { key, altKey, ctrlKey, metaKey } = /** @type {KeyboardEvent} */ (event);
    const mark = markAt(event);
    if (!mark || altKey || ctrlKey || metaKey) return;
    if (key in STEPS) {
      event.preventDefault();
      const next = marks[Math.max(0, Math.min(marks.indexOf(mark) + STEPS[key], marks.length - 1))];
      buttonOf(next).focus();
      choose(next);
    } else if (key === "Enter" || key === " ") {
      event.preventDefault();
      choose(mark);
      onEnter();
    }
  });
  return { element: view.element, show, highlight, focus, paths: () => marks.map(pathOf) };
}
