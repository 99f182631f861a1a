// Work that is not saved yet, under the address of its screen.
// Each tab keeps its own, so that two cannot overwrite each other. A shared copy outlives a closed tab.
import { about } from "../client.js";
import { recall, remember } from "../memory.js";

/** Work that the browser would not store. @type {Map<string, unknown>} */
const atRisk = new Map();

addEventListener("beforeunload", (event) => {
  if (atRisk.size) event.preventDefault();
});

/** @param {string} href */
const keyOf = (href) => `desk ${about.key} unsaved ${href}`;

/** @param {string} href @returns {any} */
export function recallWork(href) {
  if (atRisk.has(href)) return atRisk.get(href);
  try {
    return JSON.parse(sessionStorage.getItem(keyOf(href))) ?? recall(`unsaved ${href}`, null);
  } catch {
    return null;
  }
}

/**
 * @param {string} href
 * @param {string} title
 * @param {unknown} work  null once it is saved or discarded
 */
export function rememberWork(href, title, work) {
  let before = null;
  atRisk.delete(href);
  try {
    before = sessionStorage.getItem(keyOf(href));
    sessionStorage.removeItem(keyOf(href));
    if (work) sessionStorage.setItem(keyOf(href), JSON.stringify(work));
  } catch {
    if (work) atRisk.set(href, work);
  }
  const shared = JSON.stringify(recall(`unsaved ${href}`, null));
  if (!work && before !== shared && before !== null) return; // the shared copy is another tab's
  remember(`unsaved ${href}`, work);
  remember("unsaved", { ...recall("unsaved", {}), [href]: work ? title : undefined });
}

/** @returns {[string, string][]} each address, with a title */
export function unsavedWork() {
  return Object.entries(recall("unsaved", {}));
}
