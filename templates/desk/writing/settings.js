// A game's or a rule's numbers, with the edge that they give. A preset's screen has all that it changes.
import { ask } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { address, showScreen } from "../router.js";
import { button, field, switcher, tickBox } from "../widgets/controls.js";
import { choose } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { problemList, problemsOf, say } from "../widgets/messages.js";
import { pageSetup } from "../widgets/printing.js";
import { frame } from "./frame.js";
import { live } from "./live.js";
import { recallWork, rememberWork } from "./unsaved.js";

/**
 * What `Dial` in generator/use_cases/writing/settings.py holds.
 * @typedef {{name: string, label: string, kind: string, value: string, usual: string, is_main: boolean}} Dial
 */
/** @typedef {{words: string, share: number} | null} Edge */

const END_OF_SCALE = 0.25;

/** @param {HTMLElement} main @param {string} id @param {AbortSignal} signal */
export async function showSettings(main, id, signal) {
  const about = await ask("settings/open", { id });
  const href = address(["write", "settings", id]);
  const isPreset = about.kind === "preset";
  if (isPreset) about.presets = about.presets.filter((preset) => preset.id === id);
  /** @type {Dial[]} */
  const dials = about.dials.filter((dial) => !isPreset || about.presets.some((preset) => dial.name in preset.changes));
  /** Each changed value, and what it was changed from. @type {{changes: Record<string, string>, seen: Record<string, string>}} */
  const work = recallWork(href) ?? { changes: {}, seen: {} };
  const isChanged = () => Object.keys(work.changes).length > 0;
  const screen = frame(main, signal, { save, discard });
  const preview = live(screen.preview, signal, tryChanges);
  const controls = new Map(dials.map((dial) => [dial.name, control(dial, (text) => change({ [dial.name]: text }))]));
  const meters = new Map(about.items.filter((item) => item.edge).map((item) => [item.id, meter()]));
  const general = h("div", {});
  const offers = h("div", { class: "offers" });
  let show = "rules";

  /** @param {Record<string, string>} changes */
  function change(changes) {
    for (const dial of dials.filter(({ name }) => name in changes)) {
      work.seen[dial.name] ??= dial.value;
      work.changes[dial.name] = changes[dial.name];
      if (changes[dial.name].trim() !== dial.value) continue;
      delete work.changes[dial.name];
      delete work.seen[dial.name];
    }
    rememberWork(href, `Settings of ${about.title}`, isChanged() ? work : null);
    showValues();
    preview.soon();
  }

  function showValues() {
    for (const dial of dials) controls.get(dial.name).show(work.changes[dial.name] ?? dial.value);
    const isUsual = dials.every((dial) => dial.value === dial.usual);
    screen.showState(
      isChanged(),
      isChanged() ? "Not saved yet." : isUsual ? "Played as written." : "Your settings are in force.",
    );
  }

  async function tryChanges() {
    let trial;
    try {
      trial = await ask("settings/try", { ...pageSetup(), id, show, changes: work.changes });
    } catch (error) {
      trial = { problems: problemsOf(error) };
    }
    for (const [name, { showProblems }] of controls)
      showProblems(trial.problems.filter((problem) => problem.at === name));
    const rest = trial.problems.filter((problem) => !dials.some(({ name }) => problem.at === name));
    fill(general, rest.length > 0 && problemList(rest));
    for (const item of about.items) meters.get(item.id)?.show(trial.edges?.[item.id], item.edge);
    const useful = (trial.offers ?? []).filter((offer) => controls.has(offer.name) && !isPreset);
    fill(offers, useful.length > 0 && [h("h2", {}, "To give the house the edge"), ...useful.map(offerButton)]);
    const why = trial.problems.length ? "The page waits until this is mended." : "This has no page of its own.";
    screen.showPage(trial.paper, why);
  }

  function offerButton(offer) {
    const onclick = () => {
      change({ [offer.name]: offer.value });
      controls.get(offer.name).element.querySelector("input").focus(); // this button is about to go
    };
    return h("button", { class: "button", onclick }, h("span", {}, offer.rule), " ", h("small", {}, offer.edge));
  }

  function discard() {
    change(Object.fromEntries(dials.map((dial) => [dial.name, dial.value])));
  }

  async function save() {
    if (!isChanged()) return say("Nothing has changed.");
    const sent = structuredClone(work);
    const { changed } = await ask("settings/save", { id, ...sent });
    if (changed) {
      const lines = dials
        .filter(({ name }) => name in changed)
        .map((dial) =>
          h("li", {}, `${capital(dial.label)} is now ${changed[dial.name]}; you have ${work.changes[dial.name]}.`),
        );
      const chosen = await choose("This has changed since you opened it", h("ul", {}, lines), [
        "Decide later",
        "Keep mine",
        "Take theirs",
      ]);
      if (chosen === "Take theirs") await lookAgain().then(() => change(changed));
      if (chosen !== "Keep mine") return;
      Object.assign(work.seen, changed);
      return save();
    }
    for (const name of Object.keys(sent.changes)) delete work.seen[name];
    await lookAgain();
    change({ ...work.changes });
    say("Saved. Every page now plays by these.");
  }

  async function lookAgain() {
    const now = await ask("settings/open", { id }).catch(() => null);
    if (signal.aborted) return;
    if (now?.dials.length !== about.dials.length) return showScreen();
    about.items = now.items;
    for (const dial of dials)
      Object.assign(
        dial,
        now.dials.find(({ name }) => name === dial.name),
      );
    showValues();
    preview.soon();
  }

  /** @param {Dial[]} some */
  const fields = (some) =>
    h(
      "div",
      { class: "fields dials" },
      some.map((dial) => controls.get(dial.name).element),
    );

  function group(item) {
    const own = dials.filter((dial) => dial.name.startsWith(`${item.id}.`));
    const main = own.filter((dial) => dial.is_main);
    const rest = own.filter((dial) => !dial.is_main);
    if (isPreset) return h("section", {}, h("h2", {}, item.title), meters.get(item.id)?.element, fields(own));
    return h(
      "section",
      {},
      meters.get(item.id)?.element,
      main.length > 0 && fields(main),
      main.length > 0 && rest.length > 0 && h("h2", {}, "The rest of the game"),
      fields(rest),
    );
  }

  const presets = about.presets.map((preset) => button(`Use “${preset.title}”`, () => change(preset.changes)));
  const usual = button("Back to as written", () =>
    change(Object.fromEntries(dials.map((dial) => [dial.name, dial.usual]))),
  );
  const choices = dials.length ? h("p", { class: "row" }, presets, usual) : h("p", {}, noDials(about));
  fill(screen.heading, about.title);
  fill(
    screen.form,
    about.summary && h("p", { class: "lead" }, about.summary),
    general,
    isPreset && choices,
    dials.length > 0 && about.items.map(group),
    offers,
    !isPreset && choices,
    h(
      "p",
      { class: "row foot" },
      h("a", { class: "button", href: address(["handouts", id]) }, icon("print"), "Print it"),
      h("a", { class: "button", href: address(["write", "item", id]) }, icon("pen"), "Rewrite it"),
    ),
  );
  const pages = switcher(
    "Page",
    [
      ["rules", "The rules"],
      ["odds", "The odds"],
    ],
    show,
    (chosen) => {
      show = chosen;
      return preview.now();
    },
  );
  fill(screen.aboutPage, about.kind === "game" && pages);
  addEventListener("content-changed", lookAgain, { signal });
  showValues();
  await preview.now();
}

function noDials({ kind }) {
  return kind === "preset"
    ? "This preset brings coins of its own, so it is chosen with the world when you roll."
    : "This has no settings.";
}

/** @param {Dial} dial @param {(text: string) => void} onChange */
function control(dial, onChange) {
  const label = capital(dial.label);
  const usual = h("small", {});
  const found = h("div", { class: "found" });
  let element;
  if (dial.kind === "flag")
    element = h(
      "div",
      { class: "field" },
      tickBox(label, false, (isOn) => onChange(String(isOn))),
    );
  else
    element = field(label, h("input", { type: dial.kind, autocomplete: "off", oninput: () => onChange(input.value) }));
  const input = element.querySelector("input");
  if (dial.kind === "number") {
    /** The arrow keys do the same, so these are left out of the way of Tab. */
    const step = (by, picture, name) => {
      const stepper = button(`${label}: ${name}`, () => onChange(String(Number(input.value) + by)), {
        icon: picture,
        kind: "bare",
      });
      stepper.tabIndex = -1;
      return stepper;
    };
    element.append(h("div", { class: "stepper" }, step(-1, "minus", "less"), input, step(1, "plus", "more")));
  }
  element.classList.toggle("wordy", dial.usual.length > 24);
  element.append(usual, found);
  return {
    element,
    /** @param {string} text */
    show(text) {
      if (dial.kind === "flag") input.checked = text === "true";
      else if (input.value.trim() !== text.trim()) input.value = text;
      const asWritten = dial.kind === "flag" ? { true: "yes", false: "no" }[dial.usual] : dial.usual;
      fill(usual, text.trim() !== dial.usual && `As written: ${asWritten}`);
    },
    showProblems(problems) {
      input.ariaInvalid = problems.length ? "true" : null;
      fill(found, problems.length > 0 && problemList(problems));
    },
  };
}

/** Who has the edge: in words, and as a chip on a scale from the house to the player. */
function meter() {
  const words = h("b", {});
  const note = h("span", { class: "soft" });
  const scale = h(
    "div",
    { class: "scale", "aria-hidden": "true" },
    h("i", {}),
    h("small", {}, "House"),
    h("small", {}, "Player"),
  );
  const element = h("div", { class: "meter" }, h("p", { role: "status" }, words, " ", note), scale);
  return {
    element,
    /** @param {Edge} edge @param {Edge} saved */
    show(edge, saved) {
      fill(words, edge?.words ?? "Not known");
      fill(note, edge?.words === saved.words ? "of each stake, with best play" : `was ${saved.words}`);
      element.classList.toggle("losing", edge?.share > 0);
      // Most edges are small, so the middle of the scale is stretched.
      const share = edge?.share ?? 0;
      scale.style.setProperty(
        "--at",
        String(Math.sign(share) * Math.sqrt(Math.min(1, Math.abs(share) / END_OF_SCALE))),
      );
    },
  };
}
