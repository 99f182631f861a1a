// The dialogs for one line: picking another row, writing one's own, and finding a line that is not on the page.
import { fill, h } from "../dom.js";
import { button, field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { problemList, problemsOf } from "./messages.js";

/**
 * A list that narrows as one types. Enter takes the first, and the arrow keys go through the rest.
 * @param {string} title
 * @param {{key: string, text: string, label?: string, isCurrent?: boolean}[]} choices
 * @param {(key: string) => unknown} onPick
 */
export function pickDialog(title, choices, onPick) {
  const search = h("input", { type: "search", autocomplete: "off", oninput: narrow });
  const list = h("div", { class: "menu choices" });
  const count = h("p", { class: "soft", role: "status" });

  function narrow() {
    const words = search.value.toLowerCase().split(" ");
    const found = choices.filter(({ text, label }) =>
      words.every((word) => `${label ?? ""} ${text}`.toLowerCase().includes(word)),
    );
    fill(list, found.map(choiceButton));
    fill(count, !found.length && "Nothing has those words.");
  }

  /** @param {(typeof choices)[number]} choice */
  function choiceButton({ key, text, label, isCurrent }) {
    const onclick = () => {
      dialog.close();
      return onPick(key);
    };
    return h(
      "button",
      { type: "button", "aria-current": isCurrent && "true", onclick },
      label && h("b", {}, label),
      h("span", {}, text),
    );
  }

  narrow();
  const dialog = openDialog(title, field("Find", search), list, count);
  // On a phone the keyboard would rise over the list.
  if (matchMedia("(pointer: coarse)").matches) list.querySelector("button")?.focus();
  dialog.addEventListener("keydown", (event) => {
    const stops = [search, ...list.querySelectorAll("button")];
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (step) stops[stops.findIndex((stop) => stop === event.target) + step]?.focus();
    else if (event.key === "Enter" && event.target === search) stops[1]?.click();
    else return;
    event.preventDefault();
  });
}

/**
 * It stays open, with the words in it, until they are accepted.
 * @param {string} title
 * @param {string} text
 * @param {(text: string, also: {line: string, text: string}[]) => Promise<unknown>} onWrite
 * @param {string} [hint]
 * @param {{line: string, label: string, text: string}[]} [carried]  lines that came with the old words
 */
export function writeDialog(title, text, onWrite, hint, carried = []) {
  const boxFor = (/** @type {string} */ words) => h("textarea", { rows: words.length > 60 ? 4 : 2 }, words);
  const box = boxFor(text);
  const others = carried.map((other) => ({ ...other, box: boxFor(other.text) }));
  const problems = h("div", { role: "alert" });
  /** @param {Event} event */
  async function onsubmit(event) {
    event.preventDefault();
    try {
      const changed = others.filter((other) => other.box.value !== other.text);
      await onWrite(
        box.value,
        changed.map((other) => ({ line: other.line, text: other.box.value })),
      );
      dialog.close();
    } catch (error) {
      fill(problems, problemList(problemsOf(error)));
    }
  }
  const buttons = h(
    "p",
    { class: "row" },
    button("Use these words", null, { kind: "primary" }),
    button("Cancel", () => dialog.close()),
  );
  const form = h("form", { onsubmit }, field("Your words", box, hint));
  for (const other of others)
    form.append(field(other.label, other.box, "This came with the old words, and stays unless you change it."));
  form.append(problems, buttons);
  form.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && !event.isComposing && event.target instanceof HTMLTextAreaElement) onsubmit(event);
  });
  const dialog = openDialog(title, form);
  box.select();
  return dialog;
}
