// Starts the desk: the rail at the top, then the screen that the address names.
import { about, ask } from "./client.js";
import { fill, h } from "./dom.js";
import { recall, remember } from "./memory.js";
import { address, showScreen } from "./router.js";
import { watchFiles } from "./watcher.js";
import { button } from "./widgets/controls.js";
import { openDialog } from "./widgets/dialog.js";
import { icon } from "./widgets/icons.js";
import { showError } from "./widgets/messages.js";

// On a phone, those that are not `always` go under More.
const TABS = [
  { screen: "sheet", label: "Roll", icon: "die", always: true },
  { screen: "kept", label: "Kept", icon: "house", always: true },
  { screen: "party", label: "Party", icon: "people" },
  { screen: "tonight", label: "Tonight", icon: "candle", always: true, also: "night" },
  { screen: "ledger", label: "Ledger", icon: "book" },
  { screen: "tables", label: "Tables", icon: "list", always: true },
  { screen: "handouts", label: "Handouts", icon: "page" },
  { screen: "write", label: "Write", icon: "pen" },
  { screen: "site", label: "Site", icon: "globe", needs: "site" },
  { screen: "campaign", label: "Backup", icon: "folder", needs: "zip" },
];

/** @param {(typeof TABS)[number]} tab */
function tabLink(tab) {
  const screens = [tab.screen, tab.also].join(" ");
  const attributes = { href: address(tab.screen), class: !tab.always && "spare", "data-screens": screens };
  return h("a", attributes, icon(tab.icon), tab.label);
}

function drawRail() {
  const tabs = TABS.filter((tab) => !tab.needs || about.can.includes(tab.needs));
  const showMore = () => {
    const links = tabs.filter((tab) => !tab.always).map(tabLink);
    const dialog = openDialog("More", h("div", { class: "menu", onclick: () => dialog.close() }, links));
  };
  fill(
    /** @type {HTMLElement} */ (document.querySelector(".rail")),
    h("button", { class: "skip", onclick: () => document.querySelector("main")?.focus() }, "Skip to the page"),
    h("p", { class: "brand" }, h("b", {}, "House Edge"), h("span", {}, about.name)),
    h(
      "nav",
      { class: "tabs", "aria-label": "The desk" },
      tabs.map(tabLink),
      h("button", { class: "more", onclick: showMore }, icon("more"), "More"),
    ),
    button("Light or dark", switchMode, { icon: "moon", kind: "bare" }),
  );
}

function switchMode() {
  const mode = getComputedStyle(document.documentElement).colorScheme === "dark" ? "light" : "dark";
  document.documentElement.dataset.mode = mode;
  remember("mode", mode);
}

addEventListener("screen", (event) => {
  const { screen } = /** @type {CustomEvent} */ (event).detail;
  for (const link of document.querySelectorAll(".tabs a")) {
    link.ariaCurrent = link.matches(`[data-screens~="${screen}"]`) ? "page" : null;
  }
});
// So a listener need not catch a Refusal only to show it.
addEventListener("unhandledrejection", (event) => {
  event.preventDefault();
  showError(event.reason);
});

Object.assign(about, await ask("shell/about"));
document.documentElement.dataset.mode = recall("mode", "");
drawRail();
addEventListener("hashchange", showScreen);
watchFiles();
await showScreen();
