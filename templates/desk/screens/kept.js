// The houses and people that are kept.
import { ask } from "../client.js";
import { capital, fill, h } from "../dom.js";
import { address, setAddress } from "../router.js";
import { button, field } from "../widgets/controls.js";
import { problemList, say } from "../widgets/messages.js";

/**
 * @typedef {object} Card
 * @property {string} id
 * @property {string} kind
 * @property {string} title
 * @property {string} world
 * @property {number} tier
 * @property {string} about
 * @property {string[][]} people
 * @property {string} found
 * @property {import("../client.js").Problem[]} problems
 */

const SHELVES = { house: "Houses", person: "People", other: "Other sheets" };

/** @type {import("../router.js").Screen} */
export async function show(main, { query, signal }) {
  const search = h("input", {
    type: "search",
    value: query.get("find"),
    placeholder: "A name, or any words on the sheet",
    oninput: draw,
  });
  const finder = field("Find", search);
  const status = h("p", { class: "soft", role: "status" });
  const shelves = h("div");
  const masthead = h("header", { class: "masthead" }, h("h1", {}, "Houses and people"));
  main.append(h("div", { class: "leaf" }, masthead, finder, status, shelves));
  let asked = 0;

  async function draw() {
    const turn = ++asked;
    shelves.ariaBusy = "true";
    const answer = await ask("kept/list", { find: search.value }).finally(
      () => (shelves.ariaBusy = String(turn !== asked)),
    );
    if (turn !== asked || signal.aborted) return;
    setAddress(address("kept", { find: search.value }));
    finder.hidden = !answer.count;
    fill(status, search.value && `${answer.kept.length} of ${answer.count} found.`);
    fill(shelves, !answer.count && nothingYet());
    for (const [kind, title] of Object.entries(SHELVES)) {
      const cards = answer.kept.filter((/** @type {Card} */ card) => card.kind === kind);
      if (cards.length) shelves.append(h("h2", {}, title), h("ul", { class: "cards" }, cards.map(drawCard)));
    }
    const another = h("a", { class: "button", href: address("sheet", { new: "yes" }) }, "Roll a new house");
    if (answer.count) shelves.append(h("p", {}, another));
    if (answer.deleted.length) shelves.append(drawDeleted(answer.deleted));
  }

  /** @param {Card} card */
  function drawCard(card) {
    const people = card.people.map(([line, name]) => h("a", { href: address(["sheet", card.id], { line }) }, name));
    return h(
      "li",
      {},
      h("p", { class: "kicker" }, [card.world, card.tier && `Tier ${card.tier}`].filter(Boolean).join(" · ")),
      h("h3", {}, h("a", { href: address(["sheet", card.id]) }, card.title)),
      card.about && h("p", { class: "lead" }, capital(card.about)),
      people.length > 0 && h("p", { class: "people" }, people),
      card.found && h("p", { class: "soft" }, `“${card.found}”`),
      card.problems.length > 0 && problemList(card.problems),
      h(
        "p",
        { class: "row" },
        card.kind === "house" &&
          h(
            "a",
            { class: "button", href: address("tonight", { house: card.id }), "aria-label": `Play it: ${card.title}` },
            "Play it",
          ),
        button(`Delete ${card.title}`, () => remove(card), { icon: "bin", kind: "bare" }),
      ),
    );
  }

  /** @param {{name: string, title: string}[]} deleted */
  function drawDeleted(deleted) {
    const rows = deleted.map(({ name, title }) =>
      h(
        "li",
        {},
        button(`Bring back ${title}`, () => restore(name, title), { icon: "undo" }),
      ),
    );
    return h("details", {}, h("summary", {}, `Deleted (${deleted.length})`), h("ul", { class: "row deleted" }, rows));
  }

  /** @param {Card} card */
  async function remove({ id, title }) {
    const { name } = await ask("kept/delete", { id });
    await draw();
    say(`${title} is deleted.`, { label: "Undo", run: () => restore(name, title) }).focus();
  }

  /**
   * @param {string} name
   * @param {string} title
   */
  async function restore(name, title) {
    await ask("kept/restore", { name });
    await draw();
    search.focus();
    say(`${title} is back.`);
  }

  await draw();
  addEventListener("content-changed", draw, { signal });
}

function nothingYet() {
  return h(
    "div",
    { class: "empty" },
    h(
      "p",
      { class: "lead" },
      "Nothing is kept yet. Keep a house that you like, and it waits here for the party to come back.",
    ),
    h("a", { class: "button primary", href: address("sheet") }, "Roll a house"),
  );
}
