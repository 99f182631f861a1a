// Telling the GM what happened, or what is wrong.
import { ask, Refusal } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { button } from "./controls.js";
import { openDialog } from "./dialog.js";

/** @typedef {import("../client.js").Problem} Problem */

let timer = 0;
let saidAt = "";

// An Undo that followed the GM to other screens could be pressed by mistake.
addEventListener("screen", () => location.hash !== saidAt && unsay());

/**
 * A line at the foot of the window. One with an action, such as Undo, stays until the screen is left.
 * @param {string} text
 * @param {{label: string, run: () => unknown}} [action]
 */
export function say(text, action) {
  const holder = /** @type {HTMLElement} */ (document.querySelector(".messages"));
  const clear = () => fill(holder);
  const act = () => {
    clear();
    return action?.run();
  };
  const buttons = action && [button(action.label, act), button("Dismiss", clear, { icon: "close", kind: "bare" })];
  fill(holder, h("p", {}, h("span", {}, text), buttons));
  saidAt = location.hash;
  clearTimeout(timer);
  if (!action) timer = setTimeout(clear, 5000);
  return { focus: () => holder.querySelector("button")?.focus() };
}

/**
 * Tells of a change that the app made with `undoable`, and offers to take it back.
 * @param {string} text
 * @param {object} undo
 * @param {() => void} [onUndo]
 */
export function sayUndoable(text, undo, onUndo) {
  const run = async () => {
    onUndo?.();
    await ask("shell/undo", undo);
    dispatchEvent(new Event("content-changed"));
    say("Undone.");
  };
  return { ...say(text, { label: "Undo", run }), run };
}

/** Takes the line away, as when its Undo would now lose later work. */
export function unsay() {
  fill(/** @type {HTMLElement} */ (document.querySelector(".messages")));
}

/**
 * @param {unknown} error
 * @returns {Problem[]}
 */
export function problemsOf(error) {
  if (error instanceof Refusal) return error.problems;
  console.error(error);
  const remedy = "The fault is in House Edge, and not in your files. Reload the page.";
  return [{ severity: "error", code: "system", message: `something went wrong: ${error}`, remedy, place: null }];
}

/** @type {HTMLDialogElement | undefined} */
let errorDialog;

/** Only the latest is shown, since a file that is being edited may be faulty at each save. @param {unknown} error */
export function showError(error) {
  errorDialog?.close();
  errorDialog = openDialog("That did not work", problemList(problemsOf(error)));
}

/**
 * Each with its remedy. A place in one of the campaign's files links to #/write/file?path=…&line=….
 * @param {Problem[]} problems
 */
export function problemList(problems) {
  const items = problems.map((problem) =>
    h(
      "li",
      { class: problem.severity },
      h(
        "b",
        {},
        problem.severity === "error" ? "" : `${capital(problem.severity)}: `,
        quoted(`${capital(problem.message)}.`),
      ),
      " ",
      quoted(problem.remedy),
      problem.place && placeLink(problem.place),
    ),
  );
  return h("ul", { class: "problems" }, items);
}

/** A message marks names with backticks. @param {string} text */
function quoted(text) {
  return text.split("`").map((piece, at) => (at % 2 ? h("code", {}, piece) : piece));
}

/** @param {{path: string, line: number}} place */
function placeLink({ path, line }) {
  const words = line ? `${path}, line ${line}` : path;
  if (!/^(content\/.*|party)\.ya?ml$/i.test(path)) return h("small", {}, words);
  const query = new URLSearchParams({ path, line: String(line) });
  return h("small", {}, h("a", { href: `#/write/file?${query}` }, words));
}
