// Importing: paste or drop, see what it would give, then save.
import { ask } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { address, go } from "../router.js";
import { button, field, select } from "../widgets/controls.js";
import { choose } from "../widgets/dialog.js";
import { problemList, problemsOf, say, unsay } from "../widgets/messages.js";
import { pageSetup } from "../widgets/printing.js";
import { linedBox } from "./boxes.js";
import { frame } from "./frame.js";
import { live } from "./live.js";
import { recallWork, rememberWork } from "./unsaved.js";

/** @typedef {{name: string, file: File}} Chosen */

const HERE = address(["write", "import"]);
const FORMAT_NAMES = { html: "A web page", csv: "CSV or TSV", xlsx: "An Excel workbook", text: "A plain list" };
/** Dropped on another screen, on their way here. @type {Chosen[]} */
let handedOver = [];

/**
 * Files or folders that are dropped anywhere on the window are imported.
 * @param {HTMLElement} main
 * @param {AbortSignal} signal
 * @param {(chosen: Chosen[]) => unknown} [onDrop]
 */
export function takeDrops(main, signal, onDrop = handOver) {
  /** @param {DragEvent} event */
  async function onDrag(event) {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    main.classList.toggle("dropping", event.type === "dragover");
    if (event.type !== "drop") return;
    // The browser forgets what was dropped at the first `await`.
    const dropped = [...event.dataTransfer.items].map((item) => item.webkitGetAsEntry() ?? item.getAsFile());
    await onDrop((await Promise.all(dropped.filter(Boolean).map(filesIn))).flat());
  }
  for (const name of ["dragover", "dragleave", "drop"]) addEventListener(name, onDrag, { signal });
}

/** @param {Chosen[]} chosen */
function handOver(chosen) {
  handedOver = chosen;
  go(HERE);
}

/** @param {any} entry  a file, or a FileSystemEntry @returns {Promise<Chosen[]>} */
async function filesIn(entry) {
  if (entry instanceof File) return [{ name: entry.name, file: entry }];
  if (entry.isFile)
    return [{ name: entry.fullPath.slice(1), file: await new Promise((...ends) => entry.file(...ends)) }];
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const batch = await new Promise((...ends) => reader.readEntries(...ends));
    if (!batch.length) return found;
    for (const inner of batch) found.push(...(inner.name.startsWith(".") ? [] : await filesIn(inner)));
  }
}

/** @param {File} file @returns {Promise<string>} */
export function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.addEventListener("load", () => resolve(String(reader.result).split(";base64,")[1] ?? ""));
    reader.addEventListener("error", () => reject(reader.error));
    reader.readAsDataURL(file);
  });
}

/** @param {HTMLElement} main @param {AbortSignal} signal */
export async function showImporter(main, signal) {
  const choices = await ask("importing/choices");
  const work = recallWork(HERE) ?? { pasted: "", title: "", files: [], as: "", encoding: "" };
  const hasWork = () => Boolean(work.pasted.trim() || work.files.length);
  const screen = frame(main, signal, { save, discard, saveLabel: "Add" });
  const preview = live(screen.preview, signal, tryImport);
  const fileList = h("ul", { class: "chosen-files" });
  const found = h("div", {});
  const lined = linedBox(work.pasted, { id: "pasted" }, (pasted) => {
    unsay();
    change({ pasted });
  });
  const title = h("input", { value: work.title, autocomplete: "off", oninput: () => change({ title: title.value }) });
  const titleField = field("Call it", title, "Unless the text has a heading of its own.");
  let show = "";
  let listed = "";

  /** @param {object} changes */
  function change(changes) {
    Object.assign(work, changes);
    rememberWork(HERE, "An import", hasWork() ? work : null);
    preview.soon();
  }

  /** @param {Chosen[]} chosen */
  async function addFiles(chosen) {
    // A folder's pictures and hidden files were never meant as tables.
    const isStray = ({ name, file }) =>
      name.includes("/") && (/\/\./.test(name) || /^(image|audio|video|font)\//.test(file.type));
    const wanted = chosen.filter((each) => !isStray(each)).sort((a, b) => a.name.localeCompare(b.name));
    const kept = work.files.filter(({ name }) => !wanted.some((each) => each.name === name));
    const size = [...kept, ...wanted.map(({ file }) => file)].reduce((sum, file) => sum + file.size, 0);
    if (size > choices.most_bytes)
      return say(`That is over the limit of ${choices.most_bytes / 1e6} MB at once. Choose fewer files.`);
    if (wanted.length < chosen.length)
      say(`Left out ${chosen.length - wanted.length} of the folder’s files: pictures, sounds or hidden ones.`);
    screen.preview.ariaBusy = "true";
    const read = await Promise.all(
      wanted.map(async ({ name, file }) => ({ name, size: file.size, base64: await base64Of(file) })),
    );
    setFiles([...kept, ...read]);
  }

  function setFiles(files) {
    change({ files });
    const remove = (file) => {
      setFiles(work.files.filter((other) => other !== file));
      lined.box.focus();
    };
    fill(
      fileList,
      files.map((file) =>
        h(
          "li",
          {},
          file.name,
          button(`Remove ${file.name}`, () => remove(file), { icon: "close", kind: "bare" }),
        ),
      ),
    );
  }

  async function tryImport() {
    let trial = { tables: [], problems: [], paper: null, shown: "" };
    try {
      if (hasWork()) trial = await ask("importing/try", { ...pageSetup(), ...work, show });
    } catch (error) {
      trial.problems = problemsOf(error);
    }
    const isPasted = ({ place }) => place && !work.files.some(({ name }) => place.path.startsWith(name));
    const others = trial.problems.filter((problem) => !isPasted(problem));
    lined.showProblems(
      trial.problems.filter(isPasted).map((problem) => ({ ...problem, line: problem.place.line, place: null })),
    );
    const notes = others.filter((problem) => problem.severity === "note");
    fill(
      found,
      others.length > notes.length && problemList(others.filter((problem) => !notes.includes(problem))),
      notes.length > 0 &&
        h("details", {}, h("summary", {}, `${counted(notes.length, "note")} on how it was read`), problemList(notes)),
    );
    showChoiceOf(trial.tables, trial.shown);
    titleField.hidden = !work.pasted.trim();
    const warnings = trial.problems.filter((problem) => problem.severity !== "note").length;
    const words = `${counted(trial.tables.length, "table")}${warnings ? `, and ${counted(warnings, "thing")} to look at` : ""}. Not saved yet.`;
    screen.showState(hasWork(), hasWork() ? words : "Nothing is saved until you add it.");
    screen.showPage(
      trial.paper,
      trial.tables.length ? "This table has something to mend first." : "Its tables will show here.",
    );
  }

  /** It is left alone while the tables stay the same, so that it keeps the focus. */
  function showChoiceOf(tables, shown) {
    const labels = tables.map((table) => [table.id, `${table.title} (${counted(table.rows, "row")})`]);
    if (JSON.stringify(labels) === listed) return;
    listed = JSON.stringify(labels);
    const choice = select(labels, shown, (id) => {
      show = id;
      return preview.now();
    });
    fill(screen.aboutPage, tables.length > 1 && field("Table", choice));
  }

  function discard() {
    if (!hasWork()) return;
    const undo = () => {
      rememberWork(HERE, "An import", work);
      go(HERE);
    };
    rememberWork(HERE, "", null);
    say("The import is discarded.", { label: "Undo", run: undo });
    go(HERE);
  }

  async function save() {
    let answer = hasWork() && (await ask("importing/save", work));
    if (!answer?.tables?.length) return say("There is no table to add yet.");
    if (!answer.is_written) {
      const errors = answer.problems.filter((problem) => problem.severity === "error");
      const next = h("p", {}, "You can add it now and mend it in the grid. The rest of the desk waits until you have.");
      const words = h("div", {}, problemList(errors.length ? errors : answer.faults), next);
      if (
        (await choose("This has something to mend", words, ["Go back", "Add it and mend it"])) !== "Add it and mend it"
      )
        return;
      answer = await ask("importing/save", { ...work, despite_errors: true });
    }
    rememberWork(HERE, "", null);
    say(`Added ${counted(answer.tables.length, "table")}.`);
    const fault = answer.faults.find((problem) => problem.severity === "error")?.place;
    if (fault) go(address(["write", "file"], { path: fault.path, line: fault.line }));
    else if (answer.tables.length > 1) go(address("tables"));
    else go(address([answer.tables[0].kind === "table" ? "tables" : "handouts", answer.tables[0].id]));
  }

  /** @param {string} label @param {Record<string, any>} attributes */
  function chooser(label, attributes) {
    const input = h("input", { type: "file", hidden: true, ...attributes });
    input.addEventListener("change", () => {
      const chosen = [...input.files].map((file) => ({ name: file.webkitRelativePath || file.name, file }));
      input.value = "";
      return addFiles(chosen);
    });
    return [button(label, () => input.click()), input];
  }

  const formats = choices.formats.map((name) => [name, FORMAT_NAMES[name] ?? capital(name)]);
  const dropZone = h(
    "div",
    { class: "drop-zone" },
    h("p", { class: "lead" }, "Drop files or a folder anywhere here."),
    h(
      "p",
      { class: "row" },
      chooser("Choose files", { multiple: true }),
      chooser("Choose a folder", { webkitdirectory: true }),
    ),
    h("small", {}, "Spreadsheets, Markdown, web pages, plain lists, and other tools’ exports."),
    fileList,
  );
  const reading = h(
    "div",
    { class: "fields" },
    field(
      "Read it as",
      select([["", "Work it out"], ...formats], work.as, (as) => change({ as })),
    ),
    field(
      "Encoding",
      select([["", "Work it out"], ...Object.entries(choices.encodings)], work.encoding, (encoding) =>
        change({ encoding }),
      ),
      "If a file’s letters come out wrong.",
    ),
  );
  const pasteField = h("div", { class: "field" }, h("label", { for: "pasted" }, "Or paste a table"), lined.element);
  fill(screen.heading, "Import");
  fill(screen.form, h("div", { class: "stack" }, dropZone, found, pasteField, titleField, reading));
  takeDrops(main, signal, addFiles);
  const onPaste = (event) => {
    const { files } = event.clipboardData;
    // A spreadsheet copies a picture of its cells along with their text.
    if (files.length && !event.clipboardData.getData("text"))
      return addFiles([...files].map((file) => ({ name: file.name, file })));
  };
  addEventListener("paste", onPaste, { signal });
  lined.box.focus({ preventScroll: true });
  await addFiles(handedOver.splice(0));
  await preview.now();
}

/** @param {number} count @param {string} noun */
function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
