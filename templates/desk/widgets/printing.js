// Printing and downloading whatever a route gives with `deliver` (generator/desk/answers.py).
import { about, ask } from "../client.js";
import { capital, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { button, field, select } from "./controls.js";
import { openDialog, withProgress } from "./dialog.js";
import { problemList, say } from "./messages.js";
import { paperBody } from "./paper.js";

/** The GM's paper and theme. Send them with any request for a page. */
export function pageSetup() {
  return recall("page setup", { paper: about.paper, theme: "" });
}

/** Fields for choosing them. @param {() => unknown} onChange */
export function pageSetupFields(onChange) {
  /** @param {object} change */
  const set = (change) => {
    remember("page setup", { ...pageSetup(), ...change });
    return onChange();
  };
  /** @type {[string, string][]} */
  const themes = about.themes.map((name) => [name, name === "ink" ? "Save ink" : capital(name.replace("-", " "))]);
  return [
    field("Paper", select(Object.entries(about.papers), pageSetup().paper, (paper) => set({ paper }))),
    field("Style", select([["", "Full colour"], ...themes], pageSetup().theme, (theme) => set({ theme }))),
  ];
}

/**
 * Saves what the route gives with `deliver` or `file_answer`.
 * @param {string} route
 * @param {object} values
 */
export async function download(route, values) {
  const request = { ...pageSetup(), ...values };
  const file = await withProgress("Making the file", (onProgress) => ask(route, request, onProgress));
  const bytes = Uint8Array.from(atob(file.base64), (letter) => letter.charCodeAt(0));
  const href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  h("a", { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  say(`Downloaded ${file.name}`);
  if (file.problems.length) openDialog("Look it over before you print", problemList(file.problems));
}

/**
 * Prints through the browser, from a frame that holds the pages alone. fit.js sets them to the paper.
 * @param {string} route
 * @param {object} values
 */
export async function print(route, values) {
  const request = { ...pageSetup(), ...values };
  const { paper } = await withProgress("Setting the pages", (onProgress) => ask(route, request, onProgress));
  document.querySelector(".printing")?.remove();
  const frame = h("iframe", { class: "printing", title: "For the printer", "aria-hidden": "true", tabindex: -1 });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve, { once: true });
    frame.src = "print.html";
    document.body.append(frame);
  });
  const inside = /** @type {Window & typeof globalThis} */ (frame.contentWindow);
  const styles = new inside.CSSStyleSheet();
  styles.replaceSync(paper.css);
  inside.document.adoptedStyleSheets = [styles];
  inside.document.title = paper.title;
  inside.document.body = paperBody(paper, inside.document);
  inside.document.body.getBoundingClientRect(); // fonts load only once the page is laid out
  await inside.document.fonts.ready;
  await Promise.allSettled([...inside.document.images].map((image) => image.decode()));
  inside.print();
}

/**
 * Print, and a download: of a PDF where one can be made, and otherwise of a web page.
 * @param {string} route
 * @param {() => object} values  asked for at each press
 */
export function printButtons(route, values) {
  const [format, label] = about.can.includes("pdf") ? ["pdf", "PDF"] : ["html", "Download"];
  return [
    button("Print", () => print(route, values()), { icon: "print" }),
    button(label, () => download(route, { ...values(), format }), { icon: "download" }),
  ];
}
