// Screens are found by the address's hash: #/tables/omens?tier=2 is screens/tables.js, with ["omens"] and a query.
import { h } from "./dom.js";
import { problemList, problemsOf } from "./widgets/messages.js";

/**
 * @typedef {object} Route
 * @property {string} screen
 * @property {string[]} parts
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal  aborted when the screen is left; give it to any listener outside `main`
 */
/** @typedef {(main: HTMLElement, route: Route) => Promise<void>} Screen */
/** @typedef {Record<string, string | number | null | undefined>} Query */

const SCREENS = ["sheet", "kept", "party", "tonight", "night", "ledger", "tables", "handouts", "write", "site", "campaign"];
let visit = new AbortController();

/**
 * @param {string | string[]} path  a screen, and any parts after it
 * @param {Query} [query]  empty values are left out
 */
export function address(path, query = {}) {
  const values = new URLSearchParams();
  for (const [name, value] of Object.entries(query)) {
    if (value || value === 0) values.set(name, String(value));
  }
  return `#/${[path].flat().map(encodeURIComponent).join("/")}${values.size ? `?${values}` : ""}`;
}

/** Shows another screen. @param {string} hash */
export function go(hash) {
  if (hash === location.hash) showScreen();
  else location.hash = hash;
}

/**
 * Changes the address to match what the screen already shows. With `step`, Back returns to the old one.
 * @param {string} hash
 */
export function setAddress(hash, { step = false } = {}) {
  if (step && hash !== location.hash) history.pushState(null, "", hash);
  else history.replaceState(null, "", hash);
}

/** @returns {Route} */
export function currentRoute() {
  const [path, ...query] = location.hash.replace(/^#\/?/, "").split("?");
  const [screen, ...parts] = path.split("/").map(decoded);
  return {
    screen: SCREENS.includes(screen) ? screen : SCREENS[0],
    parts,
    query: new URLSearchParams(query.join("?")),
    signal: visit.signal,
  };
}

/** @param {string} part */
function decoded(part) {
  try {
    return decodeURIComponent(part);
  } catch {
    return part;
  }
}

/** Draws the screen that the address names, afresh. `main` is aria-busy until it is there. */
export async function showScreen() {
  const main = /** @type {HTMLElement} */ (document.querySelector("main"));
  const isFirst = !main.querySelector(".screen");
  visit.abort();
  visit = new AbortController();
  const route = currentRoute();
  // A screen that is slow to answer then writes to an element that has left the page.
  const screen = h("div", { class: `screen ${route.screen}-screen` });
  main.setAttribute("aria-busy", "true");
  main.replaceChildren(screen);
  dispatchEvent(new CustomEvent("screen", { detail: route }));
  if (!isFirst) main.focus({ preventScroll: true });
  try {
    await (await import(`./screens/${route.screen}.js`)).show(screen, route);
  } catch (error) {
    screen.replaceChildren(stopped(error));
    addEventListener("content-changed", showScreen, { signal: route.signal }); // it may have been mended
  }
  if (route.signal.aborted) return;
  const heading = screen.querySelector("h1");
  if (heading) setTitle(heading.textContent ?? "");
  main.setAttribute("aria-busy", "false");
}

/** @param {string} title */
export function setTitle(title) {
  document.title = `${title} · House Edge`;
}

/** @param {unknown} error */
function stopped(error) {
  return h(
    "div",
    { class: "leaf" },
    h("h1", {}, "This cannot be shown"),
    problemList(problemsOf(error)),
    h(
      "p",
      { class: "row" },
      h("button", { class: "button primary", onclick: showScreen }, "Try again"),
      h("a", { class: "button", href: address("sheet", { new: "yes" }) }, "Roll a new house"),
    ),
  );
}
