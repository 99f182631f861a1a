// Editing one item or one file: trying it as it is typed, and saving it without losing anyone's work.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { address, go, setAddress, setTitle, showScreen } from "../router.js";
import { button, field, select, switcher } from "../widgets/controls.js";
import { choose } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { problemList, problemsOf, say, unsay } from "../widgets/messages.js";
import { pageSetup } from "../widgets/printing.js";
import { ruleForm, tableForm, yamlForm } from "./forms.js";
import { frame } from "./frame.js";
import { live } from "./live.js";
import { recallWork, rememberWork } from "./unsaved.js";

/**
 * What `Source` in generator/use_cases/writing/drafts.py holds.
 * @typedef {{section: string, id: string, file: string, text: string, line: number}} Source
 */
/**
 * @typedef {object} Draft
 * @property {Source} opened  as it is saved, so far as this page knows
 * @property {string} text
 * @property {import("./forms.js").Form | null} form
 * @property {string} whenSaved  the `gist` of the draft then
 */

const FORMS = { tables: tableForm, rules: ruleForm };

/** Blank rows are only room to type in. @param {Pick<Draft, "text" | "form">} draft */
function gist({ text, form }) {
  const rows = form?.rows.filter((row) => row.source || row.key || row.cells.some(Boolean));
  return JSON.stringify([text, form && { ...form, rows }]);
}

/** @param {{source: Source, form: import("./forms.js").Form | null}} opening @returns {Draft} */
function draftOf({ source, form }) {
  const draft = { opened: source, text: source.text, form: structuredClone(form) };
  return { ...draft, whenSaved: gist(draft) };
}

/** @param {Source} source */
function addressOf({ section, id, file }) {
  if (!section) return address(["write", "file"], { path: file });
  return address(id ? ["write", "item", id] : ["write", "new", section]);
}

/** @param {number | string} tier @returns {[number | string, string]} */
function tierChoice(tier) {
  return [tier, tier ? `Tier ${tier}` : "Every tier"];
}

/** What is deleted while it is being edited can still be saved again. */
async function open(wanted) {
  try {
    return await ask("write/open", wanted);
  } catch (error) {
    const draft = wanted.id && recallWork(address(["write", "item", wanted.id]));
    if (!draft) throw error;
    return { source: { ...draft.opened, text: "" }, form: null, title: wanted.id };
  }
}

/**
 * @param {HTMLElement} main
 * @param {{id?: string, new?: string, path?: string, line?: number}} wanted
 * @param {AbortSignal} signal
 */
export async function showEditor(main, wanted, signal) {
  let about = await open(wanted);
  if (signal.aborted) return;
  /** @type {Draft} */
  const draft = recallWork(addressOf(about.source)) ?? draftOf(about);
  /** @type {import("./forms.js").View} */
  let view;
  let errors = 0;
  const shown = { edition: "gm", tier: "", seed: "preview" };
  const screen = frame(main, signal, { save, discard });
  const notice = h("div", { role: "status" });
  const body = h("div", {});
  const foot = h("p", { class: "row foot" });
  const tierField = h("div", {});
  const edge = h("b", { class: "edge" });
  const preview = live(screen.preview, signal, tryDraft);
  const isChanged = () => gist(draft) !== draft.whenSaved;
  const kind = () => draft.opened.section.replace(/s$/, "");
  const title = () =>
    draft.form?.texts.title || (draft.opened.section ? about.title || `New ${kind()}` : draft.opened.file);

  function changed() {
    unsay();
    rememberWork(addressOf(draft.opened), title(), isChanged() ? draft : null);
    showState();
    preview.soon();
  }

  function showState() {
    const { id, file, text } = draft.opened;
    let words = "Not saved yet.";
    if (!isChanged() && file) words = text ? `Saved in ${file}` : "There is no such file yet.";
    if (!isChanged() && id && !file) words = "Change it, and you get your own copy.";
    const mend = h(
      "button",
      { class: "link", onclick: goToProblem },
      `${errors} ${errors > 1 ? "things" : "thing"} to mend`,
    );
    screen.showState(isChanged(), errors > 0 && mend, errors > 0 && " · ", words);
    fill(screen.heading, title());
  }

  function goToProblem() {
    const first = /** @type {HTMLElement} */ (
      body.querySelector(".line-problems .error .link, [aria-invalid]:not(.lined *)")
    );
    if (first?.matches(".link")) first.click();
    else if (first) first.focus();
    else body.querySelector(".problems")?.scrollIntoView({ block: "center" });
  }

  async function tryDraft() {
    const tried = view;
    const asking = view.asking();
    let trial = { problems: [], paper: null, tiers: [], edge: "" };
    try {
      if (!view.isBlank()) trial = await ask("write/try", { ...pageSetup(), ...shown, ...asking, ...draft });
    } catch (error) {
      trial.problems = problemsOf(error);
    }
    if (tried !== view) return;
    errors = trial.problems.filter((problem) => problem.severity === "error").length;
    screen.showPage(trial.paper, whyNoPage());
    fill(edge, trial.edge && `Edge: ${trial.edge}`);
    if (trial.paper && String(trial.tiers) !== tierField.dataset.tiers) {
      if (!trial.tiers.includes(Number(shown.tier))) shown.tier = "";
      tierField.dataset.tiers = String(trial.tiers);
      const tiers = select(["", ...trial.tiers].map(tierChoice), shown.tier, (tier) => showAs({ tier }));
      fill(tierField, trial.tiers.length > 0 && field("Tier", tiers));
    }
    view.showTrial({ ...trial, tier: shown.tier });
    showState();
  }

  function whyNoPage() {
    if (errors) return "The page waits until this is mended.";
    if (view.isBlank()) return "The page will show here as you write.";
    return shown.edition === "player" ? "None of this is shown to the players." : "This has no page of its own.";
  }

  /** @param {Partial<typeof shown>} change */
  function showAs(change) {
    Object.assign(shown, change);
    return preview.now();
  }

  function drawForm() {
    const { section } = draft.opened;
    const moved = () => !section && preview.soon(); // a file's page is that of the item at the cursor
    view = draft.form ? FORMS[section](draft.form, changed) : yamlForm(draft, changed, moved);
    fill(body, view.element);
    if (draft.opened.id) body.querySelector("input.title")?.setAttribute("placeholder", about.title);
    drawFoot();
    showState();
    return preview.now();
  }

  function drawFoot() {
    const { section, id, file, text } = draft.opened;
    const link = (path, picture, label) => h("a", { class: "button", href: address(path) }, icon(picture), label);
    const otherWay = draft.form ? "Edit as YAML" : `Edit ${section === "tables" ? "in a grid" : "as a form"}`;
    const removal = about.has_original ? "Go back to the bundled one" : "Delete";
    fill(
      foot,
      id && section === "tables" && link(["tables", id], "die", "Roll it"),
      about.has_page && link(["handouts", id], "print", "Print it"),
      section in FORMS && button(otherWay, convert),
      id &&
        file &&
        !draft.form &&
        h("a", { class: "button", href: address(["write", "file"], { path: file }) }, "Open its whole file"),
      file && text && button(section ? removal : "Delete this file", remove, { icon: "bin", kind: "danger" }),
    );
  }

  async function convert() {
    const wasSaved = !isChanged();
    const { text, form } = await ask("write/convert", draft);
    if (!draft.form && !form) return say("As it stands, this can only be edited as YAML.");
    Object.assign(draft, { text, form: draft.form ? null : form });
    if (wasSaved) draft.whenSaved = gist(draft);
    changed();
    const drawn = drawForm();
    /** @type {HTMLElement} */ (body.querySelector("input, textarea")).focus();
    await drawn;
  }

  /** Starts again from what is saved. @param {string} words */
  function reopen(words) {
    const [old, href, name] = [draft, addressOf(draft.opened), title()];
    const undo = () => {
      rememberWork(href, name, old);
      go(href);
    };
    say(words, isChanged() ? { label: "Undo", run: undo } : undefined);
    rememberWork(href, name, null);
    return showScreen();
  }

  function discard() {
    if (isChanged()) return reopen("Your changes are discarded.");
  }

  /**
   * Asks before it replaces newer work or saves a mistake. Gives the answer only if it is saved.
   * @param {Omit<Draft, "whenSaved">} sent
   */
  async function saveAsking(sent) {
    const values = { ...sent, despite_errors: false };
    for (;;) {
      const answer = await ask("write/save", values);
      if (answer.changed) {
        const labels = ["Decide later", "Keep mine", "Take theirs"];
        const chosen = await choose(
          "This has changed since you opened it",
          differences(answer.changed.text, answer.mine),
          labels,
        );
        if (chosen === "Take theirs") await reopen("You now have the other version.");
        if (chosen !== "Keep mine") return null;
        values.opened = answer.changed;
      } else if (answer.faults) {
        const words = h(
          "div",
          {},
          problemList(answer.faults),
          h("p", {}, "If you go ahead, the rest of the desk may stop until this is mended."),
        );
        if ((await choose("This leaves something wrong", words, ["Go back", "Go ahead"])) !== "Go ahead") return null;
        values.despite_errors = true;
      } else return { ...answer, hasReplaced: values.opened !== sent.opened };
    }
  }

  async function save() {
    if (view.isBlank()) return say("There is nothing to save yet.");
    if (!isChanged() && (draft.opened.id || draft.opened.file) && !notice.hasChildNodes())
      return say("Nothing has changed.");
    const sent = structuredClone(draft);
    const answer = await saveAsking(sent);
    if (!answer) return;
    rememberWork(addressOf(sent.opened), "", null);
    if (signal.aborted) return;
    // The form is left as it is, so that the cursor stays and nothing typed meanwhile is lost.
    const { text } = answer.source;
    if (sent.form && text.split("\n")[0] !== sent.text.split("\n")[0]) draft.text = sent.text = text; // it has a new id
    about = answer;
    Object.assign(draft, { opened: answer.source, whenSaved: gist(sent) });
    if (!sent.form && !isChanged() && text.trim() !== sent.text.trim()) {
      Object.assign(draft, draftOf(answer)); // it held more than the one item
      drawForm();
    }
    setAddress(addressOf(draft.opened));
    setTitle(title());
    const elsewhere = answer.problems.filter((problem) => problem.place || problem.code === "replacement");
    fill(notice, elsewhere.length > 0 && problemList(elsewhere));
    drawFoot();
    changed();
    if (answer.hasReplaced) sayWithUndo("Saved over the other version.", answer, draft.opened);
    else say(sent.opened.id && !sent.opened.file ? "Saved as your own copy, which is now used everywhere." : "Saved.");
  }

  async function remove() {
    const { opened } = draft;
    const answer = await saveAsking({ opened, text: "", form: null });
    if (!answer) return;
    rememberWork(addressOf(opened), "", null);
    sayWithUndo(about.has_original ? "The bundled one is back." : `Deleted ${title()}.`, answer, opened);
    go(about.has_original ? addressOf(opened) : address("write"));
  }

  async function lookAgain() {
    const { section, id, file } = draft.opened;
    if (section && !id) return preview.soon();
    const before = draft.opened;
    const now = await ask("write/open", id ? { id } : { path: file }).catch(() => null);
    if (signal.aborted || draft.opened !== before) return;
    if (now?.source.text === before.text) return preview.soon();
    if (isChanged()) return warnOfChange();
    say("This was changed elsewhere, and is shown afresh.");
    return showScreen();
  }

  function warnOfChange() {
    const words = "This has been changed elsewhere since you began. When you save, you can choose which to keep.";
    fill(notice, h("p", { class: "notice" }, words));
  }

  const editions = switcher(
    "As seen by",
    [
      ["gm", "The GM"],
      ["player", "Players"],
    ],
    "gm",
    (edition) => showAs({ edition }),
  );
  const again = button("Roll it again", () => showAs({ seed: crypto.getRandomValues(new Uint32Array(1)).join() }), {
    icon: "die",
  });
  fill(screen.aboutPage, editions, tierField, ["sheets", "aids"].includes(draft.opened.section) && again, edge);
  const settings = h("a", { href: address(["write", "settings", draft.opened.id]) }, "its settings");
  fill(
    screen.form,
    notice,
    about.has_dials && h("p", { class: "soft" }, "To change only a number, see ", settings, "."),
    body,
    foot,
  );
  setAddress(addressOf(draft.opened));
  if (draft.opened.text !== about.source.text && (draft.opened.id || draft.opened.file)) warnOfChange();
  addEventListener("content-changed", lookAgain, { signal });
  const drawn = drawForm();
  if (wanted.new) /** @type {HTMLElement} */ (body.querySelector("input, textarea")).focus();
  if (wanted.line) view.goTo?.(wanted.line - about.source.line + 1);
  await drawn;
  if (wanted.line && !body.contains(document.activeElement)) goToProblem();
}

/** @param {string} words @param {{undo: object}} saved @param {Source} source */
function sayWithUndo(words, saved, source) {
  async function run() {
    const answer = await ask("write/save", { ...saved.undo, despite_errors: true });
    if (answer.changed) say("Its file has changed again since, so it is left as it is.");
    else go(addressOf(source));
  }
  say(words, { label: "Undo", run });
}

/** The lines that each version has and the other lacks. @param {string} theirs @param {string} mine */
function differences(theirs, mine) {
  /** @param {string} heading @param {string} text @param {string} other */
  function only(heading, text, other) {
    const shared = new Set(other.split("\n"));
    const lines = text.split("\n").filter((line) => !shared.has(line));
    return lines.length
      ? [h("h3", {}, heading), h("pre", { tabindex: 0 }, lines.map((line) => line.trim()).join("\n"))]
      : [];
  }
  const words = `Another tab or another program has ${theirs ? "saved its own version" : "deleted it"}.`;
  return h("div", {}, h("p", {}, words), only("Only in theirs", theirs, mine), only("Only in yours", mine, theirs));
}
