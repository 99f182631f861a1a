// The three ways to edit something: a table's form, a rule's form, and YAML.
import { fill, h } from "../dom.js";
import { field, tickBox } from "../widgets/controls.js";
import { problemList } from "../widgets/messages.js";
import { growingBox, linedBox, markdownButtons, typeInto } from "./boxes.js";
import { grid } from "./grid.js";

/**
 * What `Form` in generator/use_cases/writing/forms.py holds.
 * @typedef {object} Form
 * @property {Record<string, string>} texts
 * @property {Record<string, string[]>} lists
 * @property {boolean} is_numbered
 * @property {import("./grid.js").Row[]} rows
 */
/**
 * @typedef {object} View
 * @property {HTMLElement} element
 * @property {() => boolean} isBlank  there is nothing to preview yet
 * @property {() => object} asking  more to send with a draft, just before it is tried
 * @property {(trial: any) => void} showTrial
 * @property {(line: number) => void} [goTo]
 */

/** The fields of one form, each with room for its problems. @param {Form} form @param {() => void} changed */
function fieldsOf(form, changed) {
  /** @type {Map<string, HTMLElement>} */
  const holders = new Map();
  const general = h("div", {});

  /** @param {string} key @param {string} label @param {HTMLElement} control @param {string} [hint] */
  function holder(key, label, control, hint) {
    const box = control.querySelector("textarea");
    const element = field(label, box ?? control, hint);
    if (box) {
      box.replaceWith(control);
      control.append(box);
    }
    element.append(h("div", { class: "found" }));
    holders.set(key, element);
    return element;
  }

  /** @param {string} key @param {string} text */
  function set(key, text) {
    form.texts[key] = text;
    changed();
  }

  return {
    general,
    /** @param {string} key @param {string} label @param {Record<string, any>} [attributes] @param {string} [hint] */
    line(key, label, attributes = {}, hint) {
      const input = h("input", { value: form.texts[key], autocomplete: "off", ...attributes });
      input.addEventListener("input", () => set(key, input.value));
      return holder(key, label, input, hint);
    },
    /** @param {string} key @param {string} label @param {number} rows @param {string} [hint] */
    prose(key, label, rows, hint) {
      return holder(
        key,
        label,
        growingBox(form.texts[key], { rows }, (text) => set(key, text)),
        hint,
      );
    },
    /** @param {string} key @param {string} label @param {string} hint */
    list(key, label, hint) {
      const text = form.lists[key].map((entry) => entry.replace(/\s*\n\s*/g, " ")).join("\n");
      const box = growingBox(text, { rows: 2 }, (typed) => {
        form.lists[key] = typed.split("\n").filter((entry) => entry.trim());
        changed();
      });
      return holder(key, label, box, hint);
    },
    secrecy() {
      // What was secret has to be published in so many words, since it may replace a secret item.
      const open = form.texts.audience ? "player" : "";
      return tickBox("Keep all of it from the players", form.texts.audience === "gm", (isOn) =>
        set("audience", isOn ? "gm" : open),
      );
    },
    showProblems(problems) {
      for (const [key, element] of holders) {
        const own = problems.filter((problem) => problem.at === key);
        fill(element.lastElementChild, own.length > 0 && problemList(own));
        element.querySelector("input, textarea").ariaInvalid = own.some((problem) => problem.severity === "error")
          ? "true"
          : null;
        if (own.length) element.closest("details")?.setAttribute("open", "");
      }
      const rest = problems.filter((problem) => !holders.has(problem.at));
      fill(general, rest.length > 0 && problemList(rest));
    },
  };
}

/** @param {Form} form @param {() => void} changed @returns {View} */
export function tableForm(form, changed) {
  const fields = fieldsOf(form, changed);
  const dice = fields.line("roll", "Dice");
  const rows = grid(form, dice, changed);
  const toFirstRow = (event) => event.key === "Enter" && !event.isComposing && rows.start(event);
  const element = h(
    "div",
    { class: "stack" },
    fields.general,
    fields.line("title", "Title", { class: "title", placeholder: "Things in the Cellar", onkeydown: toFirstRow }),
    rows.element,
    h(
      "details",
      { open: Boolean(form.texts.text || form.texts.gm) },
      h("summary", {}, "Words to go with it"),
      h(
        "div",
        { class: "stack" },
        fields.line("summary", "Under the title"),
        fields.prose("text", "Above the table", 2),
        fields.prose("gm", "For the GM", 2, "The players never see this."),
      ),
    ),
    fields.secrecy(),
  );
  return {
    element,
    isBlank: () => !form.rows.some((row) => row.cells.some((cell) => cell.trim())),
    asking: rows.asking,
    showTrial(trial) {
      const problems = trial.problems.map((problem) => inRows(problem, trial.rows_by_line));
      fields.showProblems(problems.filter((problem) => typeof problem.at !== "number"));
      rows.showTrial({ ...trial, problems });
    },
  };
}

/** A message may point to a line of the file, which a grid knows as a row. */
function inRows(problem, rowsByLine = {}) {
  const message = problem.message.replace(/\bline (\d+)/g, (all, line) =>
    line in rowsByLine ? `row ${rowsByLine[line] + 1}` : all,
  );
  return { ...problem, message };
}

/** @param {Form} form @param {() => void} changed @returns {View} */
export function ruleForm(form, changed) {
  const fields = fieldsOf(form, changed);
  const text = fields.prose("text", "The rule", 9, "In Markdown. Leave a blank line between paragraphs.");
  text.querySelector("label").after(markdownButtons(text.querySelector("textarea")));
  const element = h(
    "div",
    { class: "stack" },
    fields.general,
    fields.line("title", "Title", { class: "title", placeholder: "Last Orders" }),
    fields.line("summary", "Under the title"),
    text,
    fields.list("rulings", "Rulings", "One to a line."),
    fields.prose("example", "Example", 2),
    fields.prose("gm", "For the GM", 2, "The players never see this."),
    fields.secrecy(),
  );
  return {
    element,
    isBlank: () => !form.texts.text.trim(),
    asking: () => ({}),
    showTrial: (trial) => fields.showProblems(trial.problems),
  };
}

/** @param {{text: string}} draft @param {() => void} changed @param {() => void} moved @returns {View} */
export function yamlForm(draft, changed, moved) {
  const lined = linedBox(draft.text, { "aria-label": "YAML" }, (text) => {
    draft.text = text;
    changed();
  });
  const { box } = lined;
  // Tab is left alone, so that the keyboard can always get out. A new line keeps the indent of the last.
  box.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    const line = box.value.slice(0, box.selectionStart).split("\n").at(-1);
    typeInto(box, `\n${line.match(/^ */)[0]}${/(:|: \|)$/.test(line) ? "  " : ""}`);
  });
  let line = 1;
  for (const name of ["click", "keyup"]) {
    box.addEventListener(name, () => lined.caretLine() !== line && moved());
  }
  return {
    element: lined.element,
    isBlank: () => !draft.text.trim(),
    asking: () => ({ line: (line = lined.caretLine()) }),
    showTrial: (trial) => lined.showProblems(trial.problems),
    goTo: lined.goTo,
  };
}
