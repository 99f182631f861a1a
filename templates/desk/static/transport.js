// How a request reaches the app on a static site, where it runs in a web worker. It stands in for ../transport.js.
import { earlyPage, rememberPage, requestFor } from "./early.js";
import { keepOffline } from "./editions.js";
import { notice } from "./notices.js";

/** @typedef {(progress: import("../transport.js").Progress) => void} OnProgress */

const SHEET = "api/sheet/page";
const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
const facts = fetch("facts.json").then((response) => response.json());
/** The worker answers in turn. @type {{resolve: (json: string) => void, onProgress?: OnProgress}[]} */
const waiting = [];
let isStarted = false;
let hasSaved = false;
let lastWords = ""; // the answer to everything, once the worker has stopped

export const storage = { isRefused: false };

/**
 * @param {string} path
 * @param {string} json
 * @param {OnProgress} [onProgress]
 * @returns {Promise<any>}
 */
export async function send(path, json, onProgress) {
  if (path === "api/shell/about") return about();
  if (path !== SHEET) return askWorker(path, json, onProgress);
  const request = JSON.parse(json);
  const early = !isStarted && (await earlyPage(request, (await facts).firstPages));
  const page = early && !early.refused ? early : await askWorker(path, json, onProgress);
  if (page === early) confirm(early, request);
  if (!page.refused) rememberPage(request, page);
  return page;
}

async function about() {
  const { about, letterCountries } = await facts;
  const { region } = new Intl.Locale(navigator.language).maximize();
  const paper = letterCountries.includes(region) ? "letter" : "a4";
  return { ...about, paper, name: "kept in this browser", key: new URL("..", import.meta.url).pathname };
}

/** Has an early page drawn again if Python, when it can, says otherwise. */
async function confirm(early, request) {
  const page = await askWorker(SHEET, JSON.stringify(requestFor(early, request)));
  if (!lastWords && JSON.stringify(page) !== JSON.stringify(early)) dispatchEvent(new Event("content-changed"));
}

/**
 * @param {string} path
 * @param {string} json
 * @param {OnProgress} [onProgress]
 */
async function askWorker(path, json, onProgress) {
  if (lastWords) return JSON.parse(lastWords);
  worker.postMessage({ path, json });
  return JSON.parse(await new Promise((resolve) => waiting.push({ resolve, onProgress })));
}

/** @param {string} reason */
function stop(reason) {
  const message = isStarted ? "the desk has stopped" : "the desk could not start";
  const advice = isStarted
    ? "Reload the page. What you had saved is safe."
    : "Check your connection and reload, or try a newer browser.";
  const problem = { severity: "error", code: "system", message, remedy: `${advice} (${reason})`, place: null };
  lastWords = JSON.stringify({ refused: [problem] });
  for (const { resolve } of waiting.splice(0)) resolve(lastWords);
  notice("starting");
  notice("stopped", `T${message.slice(1)}. ${advice}`, { label: "Reload", run: () => location.reload() });
}

/** What the worker may say, each with its own value. */
const NEWS = {
  answer: (json) => waiting.shift()?.resolve(json),
  progress: (progress) => waiting[0]?.onProgress?.(progress),
  stopped: stop,
  started() {
    isStarted = true;
    notice("starting");
    keepOffline();
  },
  saved() {
    // Or a browser that is short of room may clear the campaign. Firefox asks the GM, so once is enough.
    if (!hasSaved) navigator.storage?.persist?.().catch(() => {});
    hasSaved = true;
  },
  unsaved() {
    window.onbeforeunload = (event) => event.preventDefault();
  },
  refused() {
    storage.isRefused = true;
    const text = "This browser refuses to store anything, so your work will be gone when you close or reload this tab.";
    notice("refused", text, { label: "Download it", run: () => (location.hash = "#/campaign") });
  },
};

worker.addEventListener("message", ({ data: [news, value] }) => NEWS[news](value));
worker.addEventListener("error", (event) => stop(event.message ?? "a file is missing"));
notice("starting", "Setting up the desk…");
