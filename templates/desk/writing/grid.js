// A table's rows, typed as in a spreadsheet. Each shows its roll, its chance and its problems.
import { capital, fill, h } from "../dom.js";
import { button, switcher, tickBox } from "../widgets/controls.js";
import { openDialog } from "../widgets/dialog.js";
import { problemList, say } from "../widgets/messages.js";
import { growingBox, pickItem, typeInto } from "./boxes.js";

/**
 * What `GridRow` in generator/use_cases/writing/grid.py holds.
 * @typedef {object} Row
 * @property {string[]} cells
 * @property {string} key
 * @property {string} weight
 * @property {string} tier
 * @property {string} when
 * @property {Record<string, string>} values
 * @property {string} [source]
 * @property {string} [above]
 */

const FIRST_ROWS = 4;
const PASTED_ROLL = /^(\d+(?:\s*[-–]\s*\d+|\+)?)(?:[.):]\s+|\t)/;

/**
 * @param {import("./forms.js").Form} form
 * @param {HTMLElement} diceField
 * @param {() => void} changed
 */
export function grid(form, diceField, changed) {
  const { rows } = form;
  const list = h("ol", { class: "rows" });
  const head = h("div", { class: "rows-head" });
  const choices = h("div", { class: "row" });
  const diceBox = diceField.querySelector("input");
  /** @type {Map<Row, HTMLElement>} */
  const lines = new Map();
  /** What the last trial said of each row. @type {Map<Row, {odds?: any, problems: any[]}>} */
  let findings = new Map();
  /** @type {Row[]} */
  let rowsTried = [];
  let hasTiers = rows.some((row) => row.tier);
  let shownTier = "";
  /** @type {HTMLTextAreaElement | undefined} */
  let lastBox;

  const width = () => Math.max(1, form.lists.columns.length, ...rows.map((row) => row.cells.length));
  const isBlank = (row) => ![...row.cells, ...Object.values(row.values)].some((text) => text.trim());
  const valueNames = [...new Set(rows.flatMap((row) => Object.keys(row.values)))];
  const hasConditions = rows.some((row) => row.when);

  /** @param {Row} [before] @returns {Row} */
  function newRow(before) {
    const last = form.is_numbered && before?.key.match(/(\d+)\s*$/);
    const key = last ? String(Number(last[1]) + 1) : "";
    return { cells: Array(width()).fill(""), key, weight: "", tier: before?.tier ?? shownTier, when: "", values: {} };
  }

  /** A row in tiers such as "2-4" or "1, 3" is shown with any of them. @param {Row} row */
  function isShown(row) {
    if (!shownTier || !/^\d/.test(row.tier)) return true;
    return row.tier.split(",").some((part) => {
      const [low, high = low] = part.replace("+", "-99").split(/[-–]/).map(Number);
      return low <= Number(shownTier) && Number(shownTier) <= high;
    });
  }

  /** @param {Row} row @param {number} at */
  function line(row, at) {
    const name = `Row ${at + 1}`;
    /** @param {"key" | "weight" | "tier"} key @param {string} label @param {string} placeholder */
    const short = (key, label, placeholder) => {
      const input = h("input", {
        value: row[key],
        "aria-label": `${name}, ${label}`,
        placeholder,
        "data-part": key,
        class: key,
      });
      input.addEventListener("input", () => edit(() => (row[key] = input.value)));
      return input;
    };
    const cells = Array.from({ length: width() }, (_, column) => {
      const header = width() > 1 ? form.lists.columns[column] || `column ${column + 1}` : "";
      const attributes = { "aria-label": header ? `${name}, ${header}` : name, "data-part": `cell ${column}` };
      return growingBox(row.cells[column] ?? "", attributes, (text) => edit(() => setCell(row, column, text)));
    });
    /** @param {string} label @param {string} text @param {(text: string) => unknown} set */
    const extra = (label, text, set) => {
      const attributes = { "aria-label": `${name}, ${label}`, "data-part": `extra ${label}` };
      return h(
        "label",
        {},
        h("small", {}, capital(label)),
        growingBox(text, attributes, (typed) => edit(() => set(typed))),
      );
    };
    const extras = valueNames.map((key) =>
      extra(key.replaceAll("_", " "), row.values[key] ?? "", (text) => setValue(row, key, text)),
    );
    if (hasConditions) extras.push(extra("only when", row.when, (text) => (row.when = text)));
    const menu = button(`${name}: more`, () => showMenu(row), { icon: "more", kind: "bare" });
    menu.dataset.part = "menu";
    return h(
      "li",
      { hidden: !isShown(row), onkeydown: (event) => onKey(event, row), onpaste: (event) => onPaste(event, row) },
      form.is_numbered ? short("key", "roll", "") : h("span", { class: "roll" }),
      h("div", { class: "cells" }, cells),
      h(
        "div",
        { class: "numbers" },
        hasTiers && short("tier", "tiers", "any"),
        !form.is_numbered && short("weight", "weight", "1"),
      ),
      h("span", { class: "chance" }),
      menu,
      extras.length > 0 && h("div", { class: "extras" }, extras),
      h("div", { class: "found" }),
    );
  }

  /** @param {() => unknown} change */
  function edit(change) {
    change();
    changed();
  }

  /** @param {Row} row @param {number} column @param {string} text */
  function setCell(row, column, text) {
    row.cells = Array.from({ length: width() }, (_, at) => (at === column ? text : (row.cells[at] ?? "")));
  }

  /** @param {Row} row @param {string} name @param {string} text */
  function setValue(row, name, text) {
    if (text.trim()) row.values[name] = text;
    else delete row.values[name];
  }

  function drawHead() {
    const headers = Array.from({ length: width() }, (_, column) => {
      const value = form.lists.columns[column] ?? "";
      const input = h("input", {
        value,
        "aria-label": `Heading of column ${column + 1}`,
        placeholder: column ? "Heading" : "Result",
      });
      input.addEventListener("input", () => {
        edit(() => (form.lists.columns = [...head.querySelectorAll("input")].map((header) => header.value)));
      });
      const remove = button(`Remove column ${column + 1}`, () => removeColumn(column), { icon: "close", kind: "bare" });
      return h("span", {}, input, width() > 1 && remove);
    });
    fill(
      head,
      h("small", { class: "roll" }, "Roll"),
      h("div", { class: "cells" }, headers),
      h(
        "div",
        { class: "numbers" },
        hasTiers && h("small", {}, "Tiers"),
        !form.is_numbered && h("small", {}, "Weight"),
      ),
      h("small", { class: "chance" }, "Chance"),
    );
  }

  /** @param {Row} [row]  to put the cursor in @param {string} [part] */
  function draw(row, part = "cell 0") {
    while (rows.length < (rows.some((other) => other.source) || lines.size ? 1 : FIRST_ROWS))
      rows.push(newRow(rows.at(-1)));
    lines.clear();
    rows.forEach((each, at) => lines.set(each, line(each, at)));
    fill(list, [...lines.values()]);
    drawHead();
    showFindings();
    if (row) focusOn(row, part);
  }

  /** @param {Row} row @param {string} part */
  function focusOn(row, part) {
    const control = lines.get(row)?.querySelector(`[data-part="${CSS.escape(part)}"]`);
    if (control instanceof HTMLElement) control.focus();
    if (control instanceof HTMLTextAreaElement) control.selectionStart = control.value.length;
  }

  function showFindings() {
    const most = Math.max(...[...findings.values()].map(({ odds }) => odds?.share ?? 0), 0.001);
    for (const [row, element] of lines) {
      const { odds, problems = [] } = findings.get(row) ?? {};
      if (!form.is_numbered) fill(element.firstElementChild, odds?.roll);
      fill(element.querySelector(".chance"), odds?.chance);
      element.style.setProperty("--bar", String((odds?.share ?? 0) / most));
      fill(element.lastElementChild, problems.length > 0 && problemList(problems));
      const isWrong = problems.some((problem) => problem.severity === "error");
      element.classList.toggle("wrong", isWrong);
      element.querySelector("textarea").ariaInvalid = isWrong ? "true" : null;
      if (problems.length) element.hidden = false;
    }
  }

  /** @param {Row} row @param {number} step */
  function neighbour(row, step) {
    const shown = rows.filter((other) => !lines.get(other).hidden);
    return shown[shown.indexOf(row) + step];
  }

  /** @param {Row | undefined} before @param {Row} [row] */
  function addAfter(before, row = newRow(before)) {
    edit(() => rows.splice(rows.indexOf(before) + 1, 0, row));
    draw(row);
  }

  /** The rolls stay where they are, so that a numbered table is still in order. */
  function move(row, step, part) {
    const other = neighbour(row, step);
    if (!other) return;
    const [from, to] = [rows.indexOf(row), rows.indexOf(other)];
    [rows[from], rows[to], row.key, other.key] = [other, row, other.key, row.key];
    changed();
    draw(row, part);
  }

  /** @param {Row} row */
  function remove(row) {
    const [at, next] = [rows.indexOf(row), neighbour(row, -1) ?? neighbour(row, 1)];
    edit(() => rows.splice(at, 1));
    draw(next);
    if (!isBlank(row)) say(`Deleted row ${at + 1}.`, { label: "Undo", run: () => addAfter(rows[at - 1], row) });
  }

  /** @param {Row} row */
  function showMenu(row) {
    /** @param {string} label @param {() => unknown} act */
    const entry = (label, act) => {
      const onclick = () => {
        dialog.close();
        act();
      };
      return h("button", { type: "button", onclick }, label);
    };
    const entries = [
      entry("Add a row below", () => addAfter(row)),
      entry("Copy it below", () =>
        addAfter(row, { ...structuredClone(row), key: newRow(row).key, source: "", above: "" }),
      ),
      entry("Move up", () => move(row, -1, "menu")),
      entry("Move down", () => move(row, 1, "menu")),
      entry("Delete", () => remove(row)),
    ];
    const dialog = openDialog(`Row ${rows.indexOf(row) + 1}`, h("div", { class: "menu" }, entries));
  }

  /** @param {KeyboardEvent} event @param {Row} row */
  function onKey(event, row) {
    const box = /** @type {HTMLTextAreaElement} */ (event.target);
    const { part } = box.dataset;
    if (part === "menu" || event.isComposing || event.shiftKey || event.ctrlKey || event.metaKey) return;
    const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
    const isOneLine = box.offsetHeight < 2.4 * parseFloat(getComputedStyle(box).lineHeight);
    const isAtEdge = isOneLine || box.selectionStart === (step < 0 ? 0 : box.value.length);
    if (event.key === "Enter" && neighbour(row, 1))
      focusOn(neighbour(row, 1), part.startsWith("cell") ? "cell 0" : part);
    else if (event.key === "Enter") addAfter(row);
    else if (step && event.altKey) move(row, step, part);
    else if (step && isAtEdge && neighbour(row, step)) focusOn(neighbour(row, step), part);
    else if (event.key === "Backspace" && part === "cell 0" && isBlank(row) && rows.length > 1 && !event.repeat)
      remove(row);
    else return;
    event.preventDefault();
  }

  /** Several lines become several rows, and tabs part their cells. @param {ClipboardEvent} event @param {Row} row */
  function onPaste(event, row) {
    let pasted = event.clipboardData
      .getData("text")
      .split(/\r?\n|\r/)
      .filter((text) => text.trim());
    if (pasted.length < 2 || !(/** @type {HTMLElement} */ (event.target).dataset.part.startsWith("cell"))) return;
    event.preventDefault();
    const before = structuredClone(form);
    const keys = pasted.map((text) => text.match(PASTED_ROLL)?.[1]);
    const hasKeys = keys.every(Boolean) && (form.is_numbered || rows.every(isBlank));
    if (hasKeys) form.is_numbered = true;
    if (hasKeys) pasted = pasted.map((text) => text.replace(PASTED_ROLL, ""));
    let at = rows.indexOf(row) + (isBlank(row) ? 0 : 1);
    for (const [number, text] of pasted.entries()) {
      if (!rows[at] || !isBlank(rows[at])) rows.splice(at, 0, newRow(rows[at - 1]));
      rows[at].cells = text
        .replace(/^\s*[-*•]\s+/, "")
        .trimEnd()
        .split("\t");
      if (hasKeys) rows[at].key = keys[number];
      at++;
    }
    for (const each of rows) setCell(each, 0, each.cells[0]);
    changed();
    drawChoices();
    draw(rows[at - 1]);
    say(`Pasted ${pasted.length} rows.`, { label: "Undo", run: () => restore(before) });
  }

  /** @param {import("./forms.js").Form} before */
  function restore(before) {
    rows.splice(0, rows.length, ...before.rows);
    form.lists.columns = before.lists.columns;
    form.is_numbered = before.is_numbered;
    changed();
    drawChoices();
    draw(rows[0]);
  }

  function addColumn() {
    const column = width();
    form.lists.columns = Array.from({ length: column + 1 }, (_, at) => form.lists.columns[at] ?? (at ? "" : "Result"));
    for (const row of rows) setCell(row, column, "");
    changed();
    draw();
    head.querySelectorAll("input")[column].focus();
  }

  /** @param {number} column */
  function removeColumn(column) {
    const before = structuredClone(form);
    for (const cells of [form.lists.columns, ...rows.map((row) => row.cells)]) cells.splice(column, 1);
    changed();
    draw();
    head.querySelector("input").focus();
    say(`Removed column ${column + 1}.`, { label: "Undo", run: () => restore(before) });
  }

  /** Either way, each row keeps the chance that it had. @param {string} way */
  function renumber(way) {
    form.is_numbered = way === "numbered";
    let next = 1;
    for (const row of rows) {
      const weight = findings.get(row)?.odds?.weight ?? (Number(row.weight) || 1);
      row.key = "";
      row.weight = form.is_numbered || weight === 1 ? "" : String(weight);
      if (!form.is_numbered || isBlank(row)) continue;
      row.key = weight > 1 ? `${next}-${next + weight - 1}` : String(next);
      next += weight;
    }
    form.texts.roll = diceBox.value = "";
    changed();
    draw();
  }

  function drawChoices() {
    const ways = /** @type {[string, string][]} */ ([
      ["listed", "Number them for me"],
      ["numbered", "I’ll number them"],
    ]);
    // Each tier has a die of its own, so such rows cannot be numbered.
    const isFree = !rows.some((row) => row.tier) || form.is_numbered;
    fill(choices, isFree && switcher("Rows", ways, form.is_numbered ? "numbered" : "listed", renumber), diceField);
  }

  function rollAnother() {
    const box = lastBox?.isConnected ? lastBox : list.querySelector("li:not([hidden]) textarea");
    return pickItem("Roll on another table", ["table"], (id) =>
      typeInto(/** @type {HTMLTextAreaElement} */ (box), `[[${id}]]`),
    );
  }

  /** @param {boolean} isOn */
  function showTiers(isOn) {
    hasTiers = isOn;
    draw();
  }

  list.addEventListener("focusin", ({ target }) => {
    if (target instanceof HTMLTextAreaElement) lastBox = target;
  });
  drawChoices();
  draw();
  const actions = h(
    "div",
    { class: "row" },
    button("Row", () => addAfter(rows.findLast(isShown)), { icon: "plus" }),
    button("Column", addColumn, { icon: "plus" }),
    button("Roll on another table…", rollAnother, { icon: "die" }),
    !hasTiers && tickBox("Rows differ by tier", false, showTiers),
  );
  const hint = h(
    "small",
    {},
    "Enter goes to the next row. Dice in double brackets, such as [[2d6]], are rolled with it.",
  );

  return {
    element: h("div", { class: "stack" }, choices, h("div", { class: "sheet-of-rows" }, head, list), actions, hint),
    /** @param {Event} event */
    start(event) {
      event.preventDefault();
      focusOn(rows.find(isShown), "cell 0");
    },
    asking() {
      rowsTried = [...rows];
      return {};
    },
    showTrial({ odds = [], problems, dice, tier }) {
      findings = new Map(
        rowsTried.map((row, at) => [row, { problems: problems.filter((problem) => problem.at === at) }]),
      );
      for (const found of odds) {
        if (rowsTried[found.row]) findings.get(rowsTried[found.row]).odds = found;
      }
      diceBox.placeholder = dice || "worked out";
      if (tier !== shownTier) {
        shownTier = tier;
        for (const [row, element] of lines) element.hidden = !isShown(row);
      }
      showFindings();
    },
  };
}
