// The party's form. Only a name and a purse are needed; the rest is for a night that the dice play for them.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { showScreen } from "../router.js";
import { button, field, select, tickBox } from "../widgets/controls.js";
import { choose } from "../widgets/dialog.js";
import { problemList, say } from "../widgets/messages.js";
import { recallWork, rememberWork } from "../writing/unsaved.js";

/** @typedef {{was: number | null, boxes: Record<string, string>, changes: Record<string, string>}} Member */

const WORK = "#/party";
/** @type {Record<string, [string, string][]>} */
const HABITS = {
  doubles: [
    ["", "Never"],
    ["after-loss", "After a loss"],
    ["after-win", "After a win"],
  ],
  cools: [
    ["", "Takes a walk"],
    ["throw", "Throws a bet"],
    ["tip", "Tips the staff"],
    ["never", "Plays on"],
  ],
  greases_felt: [
    ["", "No"],
    ["true", "Yes"],
  ],
  pays_fine: [
    ["", "Pays it"],
    ["false", "Faces the law"],
  ],
};

/** @type {import("../router.js").Screen} */
export async function show(main) {
  const world = recall("party world", { world: "", preset: "" });
  const party = await ask("party/open", world).catch((error) =>
    world.world ? ask("party/open") : Promise.reject(error),
  );
  const savedNames = party.characters.map((boxes) => boxes.name);
  /** @type {{version: string, level: string, members: Member[]}} */
  const work = recallWork(WORK) ?? {
    version: party.version,
    level: party.level,
    members: party.characters.map((boxes, was) => ({ was, boxes, changes: {} })),
  };
  if (!work.members.length) work.members.push(newcomer());
  const cards = h("div");
  const faults = h("div", { role: "alert" });
  const status = h("span", { class: "soft", role: "status" }, recallWork(WORK) && "Not saved yet.");

  function changed() {
    rememberWork(WORK, "The party", work);
    status.textContent = "Not saved yet.";
  }

  function draw() {
    fill(
      cards,
      work.members.map((member, at) => characterCard(member, at, party, changed, () => remove(at))),
    );
    adder.hidden = work.members.length >= party.most;
  }

  /** @param {number} at */
  function remove(at) {
    const [gone] = work.members.splice(at, 1);
    const putBack = () => {
      work.members.splice(at, 0, gone);
      changed();
      draw();
    };
    changed();
    draw();
    say(`${gone.boxes.name || "A character"} is taken out.`, { label: "Undo", run: putBack }).focus();
  }

  function add() {
    work.members.push(newcomer());
    changed();
    draw();
    cards.lastElementChild?.querySelector("input")?.focus();
  }

  /** @param {Event} event */
  async function save(event) {
    event.preventDefault();
    form.ariaBusy = "true";
    try {
      let answer = await send(work);
      if (answer.isStale) answer = await settle();
      if (answer) await showOutcome(answer.faults);
    } finally {
      form.ariaBusy = "false";
    }
  }

  /** @param {{version: string, level: string, members: Member[]}} values */
  function send({ version, level, members }) {
    return ask("party/save", { world: party.world[0], preset: party.world[1], version, level, characters: members });
  }

  async function settle() {
    form.ariaBusy = "false";
    const text = "The party has been changed elsewhere since you opened this form.";
    const answer = await choose("Which is to stay?", text, ["Show the other", "Replace it with this", "Cancel"]);
    if (answer === "Show the other") return { faults: null };
    if (answer !== "Replace it with this") return null;
    const { version } = await ask("party/open");
    return send({ ...work, version, members: work.members.map(({ boxes }) => ({ was: null, boxes, changes: boxes })) });
  }

  /** A new name may be a new character in a dead one's place, so debts are never moved unasked. */
  function leftInTheJournal() {
    for (const { was, boxes } of work.members) {
      const old = was === null ? "" : savedNames[was];
      if (old && old !== boxes.name) return ` Any debts and bans are still under “${old}” in the journal.`;
    }
    return "";
  }

  /** @param {[string, import("../client.js").Problem][] | null} found  null if this form's work is given up */
  async function showOutcome(found) {
    if (!found?.length) {
      rememberWork(WORK, "", null);
      await showScreen();
      if (found) say(`The party is saved.${party.hasJournal ? leftInTheJournal() : ""}`);
      return;
    }
    fill(faults);
    for (const old of form.querySelectorAll(".problems")) old.remove();
    for (const control of form.querySelectorAll("[aria-invalid]")) control.ariaInvalid = null;
    for (const [name, problem] of found) {
      const control = form.querySelector(`[name="${CSS.escape(name)}"]`);
      control?.setAttribute("aria-invalid", "true");
      control?.closest("details")?.setAttribute("open", "");
      (control?.closest(".fields") ?? faults).after(problemList([problem]));
    }
    status.textContent = `Not saved: ${found[0][1].message.replaceAll("`", "")}.`;
    /** @type {HTMLElement | null} */ (form.querySelector("[aria-invalid]"))?.focus();
  }

  const level = h("input", { name: "level", inputmode: "numeric", value: work.level });
  level.addEventListener("input", () => {
    work.level = level.value;
    changed();
  });
  const chooseWorld = (/** @type {string} */ at) => {
    remember("party world", { world: party.worlds[at][0], preset: party.worlds[at][1] });
    return showScreen();
  };
  const worldAt = party.worlds.findIndex(([id, preset]) => id === party.world[0] && preset === party.world[1]);
  const adder = button("Add a character", add, { icon: "plus" });
  const form = h(
    "form",
    { class: "leaf", onsubmit: save },
    h("header", { class: "masthead" }, h("h1", {}, "The party")),
    h(
      "div",
      { class: "fields" },
      field(
        "World",
        select(
          party.worlds.map(([, , title], at) => [at, title]),
          worldAt,
          chooseWorld,
        ),
        "Gives the coin and the skills.",
      ),
      field("Level", level, "For weighing a fight."),
    ),
    cards,
    faults,
    h("p", { class: "row foot" }, button("Save the party", null, { kind: "primary" }), adder, status),
  );
  draw();
  main.append(form);
}

/** @returns {Member} */
function newcomer() {
  return { was: null, boxes: {}, changes: {} };
}

/**
 * @param {Member} member
 * @param {number} at
 * @param {any} party  what party/open gives
 * @param {() => void} changed
 * @param {() => void} remove
 */
function characterCard({ boxes, changes }, at, party, changed, remove) {
  /**
   * @param {string} name
   * @param {string} text
   */
  function set(name, text) {
    boxes[name] = changes[name] = text;
    changed();
  }
  /** @type {(label: string, name: string, attributes?: object, hint?: string) => HTMLElement} */
  const box = (label, name, attributes, hint) => {
    const input = h("input", { name: `${at}.${name}`, value: boxes[name], autocomplete: "off", ...attributes });
    input.addEventListener("input", () => set(name, input.value));
    return field(label, input, hint);
  };
  /** @type {(label: string, key: string, choices?: [string, string][]) => HTMLElement} */
  const habit = (label, key, choices = HABITS[key]) => {
    const chooser = select(choices, (boxes[`style.${key}`] ?? "").toLowerCase().replace(" ", "-"), (text) =>
      set(`style.${key}`, text),
    );
    chooser.name = `${at}.style.${key}`;
    return field(label, chooser);
  };
  const favourites = () => (boxes["style.games"] ?? "").split(",").filter(Boolean);
  // What the file has and this world lacks is shown too, or it could never be cleared.
  const games = new Map([
    ...party.games,
    ...favourites()
      .filter((id) => !party.games.some(([known]) => known === id))
      .map((id) => [id, id]),
  ]);
  const skills = new Map(party.skills);
  for (const name of Object.keys(boxes).filter((key) => key.startsWith("skills."))) {
    if (!skills.has(name.slice(7))) skills.set(name.slice(7), name.slice(7).replaceAll("_", " "));
  }
  const gameBoxes = [...games].map(([id, title]) =>
    tickBox(title, favourites().includes(id), (isOn) =>
      set("style.games", [...favourites().filter((other) => other !== id), ...(isOn ? [id] : [])].join(",")),
    ),
  );
  return h(
    "fieldset",
    { class: "character" },
    h("legend", { class: "unseen" }, `Character ${at + 1}`),
    h(
      "div",
      { class: "fields who" },
      box("Name", "name", { required: true }),
      box("Purse", "purse", { required: true, placeholder: party.sum }),
      button(`Take out character ${at + 1}`, remove, { icon: "bin", kind: "bare" }),
    ),
    h(
      "details",
      {},
      h("summary", {}, "Skills and habits"),
      h("p", { class: "soft" }, "These are used when the dice play their night for them."),
      h(
        "div",
        { class: "fields" },
        box("Own level", "level", { inputmode: "numeric" }),
        [...skills].map(([name, label]) => box(label, `skills.${name}`, { placeholder: "+0" })),
      ),
      h("fieldset", { class: "favourites" }, h("legend", {}, "Favourite games"), gameBoxes),
      h(
        "div",
        { class: "fields" },
        box("Stake", "style.stake", { placeholder: "low" }, "Low, medium, high, a sum, or 10%."),
        habit("Doubles it", "doubles"),
        box("Stops when up", "style.stops_up", {}, "A sum, or 100%."),
        box("Stops when down", "style.stops_down", {}, "A sum, or 50%."),
        box("Stops at Heat", "style.stops_at_heat", { inputmode: "numeric" }),
        habit("Cheats", "cheats", [["", "Never"], ...party.ways]),
        box("Cheats at most", "style.cheat_limit", { inputmode: "numeric" }, "Times in a night."),
        habit("Tips before cheating", "greases_felt"),
        habit("When watched", "cools"),
        habit("If fined", "pays_fine"),
      ),
    ),
  );
}
