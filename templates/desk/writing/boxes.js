// Boxes to type in.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { contents } from "../widgets/contents.js";
import { button } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { problemList } from "../widgets/messages.js";

/**
 * It is as tall as its text, which a hidden copy measures.
 * @param {string} text
 * @param {Record<string, any>} attributes
 * @param {(text: string) => unknown} onInput
 */
export function growingBox(text, attributes, onInput) {
  const box = h("textarea", { rows: 1, ...attributes });
  const element = h("span", { class: "growing", "data-text": text }, box);
  box.value = text;
  box.addEventListener("input", () => {
    element.dataset.text = box.value;
    onInput(box.value);
  });
  return element;
}

/** As if it were typed, so that Ctrl-Z takes it back. @param {HTMLTextAreaElement} box @param {string} text */
export function typeInto(box, text) {
  box.focus();
  document.execCommand("insertText", false, text);
}

/**
 * Asks for an item by its title, and gives its id.
 * @param {string} title
 * @param {string[]} kinds
 * @param {(id: string, title: string) => unknown} onPick
 */
export async function pickItem(title, kinds, onPick) {
  const { items } = await ask("write/list");
  const opener = (item) => {
    const onclick = () => {
      dialog.close();
      onPick(item.id, item.title);
    };
    return h("button", { type: "button", onclick }, item.title);
  };
  const wanted = items.filter((item) => kinds.includes(item.kind));
  const dialog = openDialog(title, contents(wanted, opener, { label: "Its name" }));
}

/** Buttons that write Markdown into a box. @param {HTMLTextAreaElement} box */
export function markdownButtons(box) {
  const selected = () => box.value.slice(box.selectionStart, box.selectionEnd);

  /** @param {string} before @param {string} after @param {string} example */
  function wrap(before, after, example) {
    const [, left, words, right] = selected().match(/^(\s*)(.*?)(\s*)$/s);
    const start = box.selectionStart + left.length + before.length;
    typeInto(box, left + before + (words || example) + after + right);
    box.setSelectionRange(start, start + (words || example).length);
  }

  /** @param {string} mark */
  function startLines(mark) {
    box.selectionStart = box.value.slice(0, box.selectionStart).lastIndexOf("\n") + 1;
    typeInto(box, selected().replace(/^/gm, mark));
  }

  const marks = [
    button("Bold", () => wrap("**", "**", "bold words")),
    button("Italic", () => wrap("*", "*", "words")),
    button("Heading", () => startLines("## ")),
    button("List", () => startLines("- ")),
    button("Read aloud", () => startLines("> ")),
    button("Dice", () => wrap("[[", "]]", "2d6")),
    button("Table…", () => pickItem("Print a table here", ["table"], (id) => typeInto(box, `\n\n![[${id}]]\n\n`))),
    button("Link…", () =>
      pickItem("Link to", ["rule", "game", "table"], (id, title) =>
        typeInto(box, `[${selected() || title}](item:${id})`),
      ),
    ),
  ];
  box.addEventListener("keydown", (event) => {
    const mark = (event.ctrlKey || event.metaKey) && !event.altKey && { b: marks[0], i: marks[1] }[event.key];
    if (!mark) return;
    event.preventDefault();
    mark.click();
  });
  return h("div", { class: "marks", role: "group", "aria-label": "Formatting" }, marks);
}

/**
 * Text with numbered lines, which are marked where they have a problem. A copy behind the box draws both.
 * @param {string} text
 * @param {Record<string, any>} attributes
 * @param {(text: string) => unknown} onInput
 */
export function linedBox(text, attributes, onInput) {
  const box = h("textarea", { spellcheck: "false", autocapitalize: "off", autocorrect: "off", ...attributes });
  const lines = h("div", { "aria-hidden": "true" });
  const list = h("div", { class: "line-problems" });

  function copyLines() {
    const typed = box.value.split("\n");
    while (lines.children.length > typed.length) lines.lastChild.remove();
    for (let more = typed.length - lines.children.length; more > 0; more--) lines.append(h("div"));
    [...lines.children].forEach((line, at) => {
      if (line.textContent !== typed[at]) line.textContent = typed[at];
    });
  }

  /** @param {number} line */
  function goTo(line) {
    const start = box.value.split("\n", line - 1).reduce((sum, before) => sum + before.length + 1, 0);
    box.focus({ preventScroll: true });
    box.setSelectionRange(start, start);
    lines.children[Math.min(line, lines.children.length) - 1].scrollIntoView({ block: "center" });
  }

  /** @param {(import("../client.js").Problem & {line?: number})[]} problems */
  function showProblems(problems) {
    for (const line of lines.querySelectorAll("[class]")) line.removeAttribute("class");
    const shown = problemList(problems);
    problems.forEach(({ line, severity }, at) => {
      if (!line) return;
      line = Math.min(line, lines.children.length); // an open bracket is noticed past the end
      lines.children[line - 1].classList.add(severity);
      shown.children[at].prepend(
        h("button", { type: "button", class: "link", onclick: () => goTo(line) }, `Line ${line}`),
        " ",
      );
    });
    box.ariaInvalid = problems.some(({ line, severity }) => line && severity === "error") ? "true" : null;
    fill(list, problems.length > 0 && shown);
    list.tabIndex = problems.length ? 0 : -1; // it may scroll
  }

  box.value = text;
  box.addEventListener("input", () => {
    copyLines();
    onInput(box.value);
  });
  copyLines();
  const caretLine = () => box.value.slice(0, box.selectionStart).split("\n").length;
  return { element: h("div", {}, h("div", { class: "lined" }, lines, box), list), box, goTo, showProblems, caretLine };
}
