// Dialogs. The browser holds the focus inside one, closes it on Escape, and gives the focus back.
import { h } from "../dom.js";
import { button } from "./controls.js";

/**
 * Opens at once, and leaves the page when it is closed. It starts on its `autofocus`, or else its first control.
 * @param {string} title
 * @param {...(import("../dom.js").Child | import("../dom.js").Child[])} children
 */
export function openDialog(title, ...children) {
  const close = () => dialog.close();
  const closer = button("Close", close, { icon: "close", kind: "bare" });
  closer.classList.add("closer");
  const dialog = h("dialog", { "aria-label": title }, h("div", {}, h("h2", {}, title), ...children, closer));
  dialog.addEventListener("mousedown", (event) => event.target === dialog && close());
  dialog.addEventListener("close", () => {
    removeEventListener("screen", close);
    dialog.remove();
  });
  addEventListener("screen", close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/**
 * Asks a question. Gives the label that was chosen, or "" if none was. The first is the usual answer.
 * @param {string} title
 * @param {import("../dom.js").Child} text
 * @param {string[]} labels
 * @returns {Promise<string>}
 */
export function choose(title, text, labels) {
  const buttons = labels.map((label, at) => button(label, () => dialog.close(label), at ? {} : { kind: "primary" }));
  const dialog = openDialog(title, h("div", { class: "question" }, text), h("p", { class: "row" }, buttons));
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue)));
}

/**
 * Shows how long work is going, unless it is over in a moment.
 * @template T
 * @param {string} title
 * @param {(onProgress: (progress: import("../transport.js").Progress) => void) => Promise<T>} work
 * @returns {Promise<T>}
 */
export async function withProgress(title, work) {
  const bar = h("progress", { "aria-label": title });
  const step = h("p", { role: "status" }, "Working…");
  /** @type {HTMLDialogElement | undefined} */
  let dialog;
  const timer = setTimeout(() => (dialog = openDialog(title, bar, step)), 250);
  try {
    return await work(({ label, done, steps }) => {
      step.textContent = steps > 1 ? `${label}: ${Math.min(done, steps)} of ${steps}` : `${label}…`;
      if (done && steps > 1) Object.assign(bar, { max: steps, value: done });
      else bar.removeAttribute("value");
    });
  } finally {
    clearTimeout(timer);
    dialog?.close();
  }
}
