// Tonight's packet, map and props.
import { about, ask } from "../client.js";
import { fill, h, redraw } from "../dom.js";
import { recall, remember } from "../memory.js";
import { Progress } from "../night/progress.js";
import { address, go, setAddress } from "../router.js";
import { LineChooser } from "../sheet/line-chooser.js";
import { Trail } from "../sheet/trail.js";
import { button, editionSwitcher, field, select, switcher, tickBox } from "../widgets/controls.js";
import { withProgress } from "../widgets/dialog.js";
import { pickDialog } from "../widgets/line-dialogs.js";
import { problemList, problemsOf, say, sayUndoable } from "../widgets/messages.js";
import { download, pageSetup, pageSetupFields, printButtons } from "../widgets/printing.js";

const CHOICES = ["house", "night", "day", "what", "edition", "downtime", "battle", "allRooms", "props"];
/** @type {import("../client.js").Problem} */
const NOT_SAVED = {
  severity: "warning",
  code: "file",
  message: "your last changes to this house are not saved, so they are not here",
  remedy: "Press Change the house, and save them.",
  place: null,
};

/** @type {import("../router.js").Screen} */
export async function show(main, { query, signal }) {
  const { houses } = await ask("tonight/houses");
  if (!houses.length) return main.append(noHouse());
  /** @type {Record<string, string>} */
  const chosen = Object.fromEntries(CHOICES.map((name) => [name, query.get(name) ?? ""]));
  const last = recall("house", "");
  chosen.house ||= houses.some(([id]) => id === last) ? last : houses[0][0];
  let night = await aboutTheNight();
  if (chosen.day && !night.isLogged) remember(night.dayKey, chosen.day);

  /** @type {Promise<unknown> | false} */
  let pending = false;
  const chooser = new LineChooser("What will be printed", {
    change: (change) => (pending = changeLine(change, pending)),
    choices: (line) => ask("packet/choices", { ...request(), line }),
    pending: () => pending && pending.catch(() => {}),
  });
  const view = chooser.paper;
  const notes = h("div");
  const holder = h("div", { class: "page-holder" }, notes, chooser.elements);
  const [occasion, running, options, pictures] = [
    h("div", { class: "row" }),
    h("div", { class: "options" }),
    h("div", { class: "options" }),
    h("p", { class: "row" }),
  ];
  const route = () => `tonight/${chosen.what || "packet"}`;
  const offered = () => night.props.filter(([, , isSecret]) => !(isSecret && chosen.edition));
  const props = () => {
    const ids = offered().map(([id]) => id);
    const ticked = ids.filter((id) => chosen.props.split(",").includes(id));
    return ticked.length ? ticked : ids.slice(0, 1);
  };
  const chosenDay = () => chosen.day || recall(night.dayKey, "");
  const request = () => ({ ...chosen, night: night.night, day: chosenDay(), props: props() });
  const printing = h("p", { class: "row" });
  const canChange = () => night.isKept && !night.isLogged && !chosen.what && !chosen.edition && !chosen.downtime;
  let asked = 0;

  /** A day that was set for a night stays with it, until it is logged. */
  async function aboutTheNight() {
    const { house } = chosen;
    const found = await ask("tonight/about", chosen);
    const dayKey = `day ${house} ${found.night}`;
    if (found.isLogged) remember(dayKey, null);
    return { ...found, dayKey };
  }

  /** It is remembered at once, since the GM may leave before the app answers. @param {string} day */
  function setDay(day) {
    remember(night.dayKey, day || null);
    return set({ day });
  }

  /** The address of changes to this house that are still on the desk, and not in its file. */
  function unsavedChanges() {
    const { sheet, ...query } = new Trail().step(0) ?? {};
    return sheet === chosen.house && query.draft ? address(["sheet", sheet], query) : "";
  }

  /** Each waits for the one before, so that its Undo takes back no more than itself. */
  async function changeLine(change, earlier) {
    await Promise.allSettled([earlier]);
    holder.ariaBusy = "true";
    try {
      const { undo, isSame } = await ask("packet/change", { ...request(), ...change });
      if (isSame) return say("That line comes out the same.");
      await set();
      sayUndoable("Changed, and kept with the house.", undo);
    } finally {
      holder.ariaBusy = "false";
    }
  }

  /** @param {Record<string, string>} change */
  async function set(change = {}) {
    const turn = ++asked;
    Object.assign(chosen, change);
    holder.ariaBusy = "true";
    try {
      if ("house" in change || "night" in change || "day" in change) night = await aboutTheNight();
      if (signal.aborted) return;
      remember("house", chosen.house);
      setAddress(address("tonight", chosen));
      drawTools(change);
      const work = (onProgress) => ask(route(), { ...pageSetup(), ...request(), lined: canChange() }, onProgress);
      const answer = await (chosen.downtime ? withProgress("Playing the party’s night", work) : work());
      if (turn !== asked) return;
      fill(notes, unsavedChanges() && problemList([NOT_SAVED]), problemList(answer.notes ?? []));
      view.element.hidden = false;
      chooser.show(answer.paper, answer.lines ?? {});
    } catch (error) {
      if (turn !== asked) return;
      fill(notes, problemList(problemsOf(error)));
      chooser.choose("");
      view.element.hidden = true;
    } finally {
      if (turn === asked) holder.ariaBusy = "false";
    }
  }

  /** @param {Record<string, string>} change */
  function drawTools(change) {
    if ("house" in change || "night" in change || !occasion.children.length) drawOccasion();
    const visit = { house: chosen.house, night: night.night, day: chosenDay() };
    const isBegun = !night.isLogged && new Progress(chosen.house, night.night).canUndo;
    redraw(
      running,
      h(
        "a",
        { class: "button primary", href: address("night", visit) },
        isBegun ? "Go on with the night" : "Run the night on screen",
      ),
      !night.isLogged &&
        h("a", { class: "button", href: address(["ledger", "log"], visit) }, "Log a night played on paper"),
    );
    redraw(options, { "": packetOptions, map: mapOptions, props: propOptions }[chosen.what]?.());
    fill(printing, printButtons(route(), request));
    const formats = about.can.includes("png") ? { png: "PNG", svg: "SVG", dd2vtt: "Tabletop" } : { svg: "SVG" };
    const savers = Object.entries(formats).map(([format, label]) =>
      button(label, () => download("tonight/picture", { ...request(), format })),
    );
    fill(pictures, chosen.what === "map" && savers);
  }

  function drawOccasion() {
    const nights = Array.from({ length: Math.max(night.nextNight, night.night) }, (_, at) => at + 1);
    const value = chosenDay() || night.day;
    const day = h("input", { type: "number", min: 1, value, onchange: () => setDay(day.value) });
    redraw(
      occasion,
      field(
        "Night",
        select(
          nights.map((number) => [number, number < night.nextNight ? `${number}, played` : `${number}`]),
          night.night,
          (number) => set({ night: number, day: "" }),
        ),
      ),
      field("Campaign day", day),
    );
  }

  /** @type {(label: string, name: string) => HTMLElement} */
  const flag = (label, name) => tickBox(label, Boolean(chosen[name]), (isOn) => set({ [name]: isOn ? "yes" : "" }));

  function packetOptions() {
    const hasParty = night.party.length > 0;
    return [
      hasParty && flag("Let the dice play the party’s night", "downtime"),
      hasParty &&
        chosen.downtime &&
        !night.isLogged &&
        button("Put that night in the journal", logDowntime, { icon: "book" }),
      night.isKept && !night.isLogged && button("Another plot", anotherPlot, { icon: "list" }),
      h("a", { class: "button", href: unsavedChanges() || address(["sheet", chosen.house]) }, "Change the house"),
      canChange() && h("p", { class: "hint" }, "Touch a line to change it, or a round’s number to set its dice."),
      !hasParty &&
        h(
          "p",
          { class: "soft" },
          h("a", { href: address("party") }, "Set up the party"),
          " to weigh the fight and fill in their purses.",
        ),
    ];
  }

  async function anotherPlot() {
    const { plots } = await ask("tonight/plots", request());
    pickDialog("Another plot", plots, async (key) => {
      const { undo } = await ask("packet/change", { ...request(), line: "plot", key });
      await set();
      sayUndoable("This night has another plot.", undo);
    });
  }

  async function logDowntime() {
    const { undo, world } = await withProgress("Playing the party’s night", (onProgress) =>
      ask("ledger/downtime", request(), onProgress),
    );
    go(address("ledger", { world }));
    sayUndoable("The night is in the journal.", undo);
  }

  function mapOptions() {
    return [
      flag("Battle sheets, an inch to five feet", "battle"),
      chosen.edition && flag("Show every room", "allRooms"),
    ];
  }

  function propOptions() {
    const toggle = (id, isOn) =>
      set({
        props: night.props
          .map(([other]) => other)
          .filter((other) => (other === id ? isOn : props().includes(other)))
          .join(","),
      });
    return offered().map(([id, title]) => tickBox(title, props().includes(id), (isOn) => toggle(id, isOn)));
  }

  const tools = h(
    "div",
    { class: "tools" },
    h("h1", { class: "unseen" }, "Tonight"),
    field(
      "House",
      select(houses, chosen.house, (house) => set({ house, night: "", day: "", props: "" })),
    ),
    occasion,
    running,
    switcher(
      "To print",
      [
        ["", "Packet"],
        ["map", "Map"],
        ["props", "Props"],
      ],
      chosen.what,
      (what) => set({ what }),
    ),
    editionSwitcher(chosen.edition, (edition) => set({ edition })),
    printing,
    pictures,
    options,
    h(
      "div",
      { class: "row" },
      pageSetupFields(() => set()),
    ),
  );
  main.append(h("div", { class: "bench" }, tools, holder));
  await set();
  addEventListener("keydown", (event) => chooser.onKey(event), { signal });
  addEventListener("content-changed", () => set({ day: chosen.day }), { signal });
}

function noHouse() {
  return h(
    "div",
    { class: "leaf" },
    h("header", { class: "masthead" }, h("h1", {}, "Tonight")),
    h(
      "div",
      { class: "empty" },
      h(
        "p",
        { class: "lead" },
        "First find a house that you like, and press Play it. Its packet, map and props will be here.",
      ),
      h("a", { class: "button primary", href: address("sheet") }, "Roll a house"),
    ),
  );
}
