// Where the static desk keeps the campaign, and taking it in and out as a zip.
import { ask, Refusal } from "../client.js";
import { h } from "../dom.js";
import { showScreen } from "../router.js";
import { isKeptOffline } from "../static/editions.js";
import { storage } from "../static/transport.js";
import { masthead } from "../widgets/contents.js";
import { button } from "../widgets/controls.js";
import { choose, withProgress } from "../widgets/dialog.js";
import { say } from "../widgets/messages.js";
import { download } from "../widgets/printing.js";
import { base64Of } from "../writing/importer.js";

const STORED =
  "It is kept in this browser, on this device, and is sent nowhere. Clearing the browser’s site data deletes it, " +
  "and so does closing a private window. Safari may clear it after a week without a visit.";
const REFUSED =
  "This browser refuses to store it, so it lasts only until you close or reload this tab. Download it before then.";

const save = () => download("campaign/download", {});
/** @param {string[]} files */
const count = (files) => (files.length === 1 ? "1 file" : `${files.length.toLocaleString("en")} files`);

/** @type {import("../router.js").Screen} */
export async function show(main, { signal }) {
  const { files, most_bytes } = await ask("campaign/about");
  const picker = h("input", { type: "file", accept: ".zip,application/zip", hidden: true });
  picker.addEventListener("change", () => {
    const [zip] = picker.files;
    picker.value = ""; // so that the same one can be chosen again
    return zip && open(zip, most_bytes);
  });
  const offline = (await isKeptOffline()) ? "opens with no connection" : "has no copy here, so it needs a connection";
  main.append(
    h(
      "div",
      { class: "leaf narrow" },
      masthead("Your Campaign", "Your houses, people, party and journal, and all that you have written."),
      h("h2", {}, "Where it is"),
      h("p", {}, storage.isRefused ? REFUSED : STORED),
      fileList(files),
      h("h2", {}, "Keep a copy"),
      h("p", {}, "Download it after each game. Unzipped, it is an ordinary campaign folder."),
      h("p", {}, button("Download the campaign", save, { icon: "download", kind: "primary" })),
      h("h2", {}, "Open another"),
      h("p", {}, "Choose a zip that you downloaded, or zip a campaign’s folder. It takes the place of this one."),
      h("p", {}, button("Open a zip", () => picker.click(), { icon: "folder" }), picker),
      h("p", { class: "soft" }, `This desk ${offline}. `, h("a", { href: "licences.txt" }, "Licences")),
    ),
  );
  addEventListener("content-changed", () => document.querySelector("dialog") || showScreen(), { signal });
}

/** @param {string[]} files */
function fileList(files) {
  if (!files.length) return h("p", {}, "There is nothing in it yet.");
  const names = files.map((name) => h("li", {}, h("code", {}, name)));
  return h("details", {}, h("summary", {}, `It has ${count(files)}`), h("ul", { class: "file-list" }, names));
}

/**
 * @param {File} zip
 * @param {number} mostBytes
 */
async function open(zip, mostBytes) {
  if (zip.size > mostBytes) {
    const message = `this zip is over the limit of ${mostBytes.toLocaleString("en")} bytes`;
    const remedy = "Leave out its `build` folder and its largest pictures.";
    throw new Refusal([{ severity: "error", code: "limit", message, remedy, place: null }]);
  }
  const values = { name: zip.name, base64: await base64Of(zip) };
  const theirs = await withProgress("Reading the zip", () => ask("campaign/try", values));
  const ours = await ask("campaign/about");
  if (ours.files.length) {
    const text =
      `${zip.name} has ${count(theirs.files)}. ` +
      `The campaign that is here, with ${count(ours.files)}, will be deleted from this browser.`;
    const answers = ["Download it, then replace it", "Replace it", "Cancel"];
    const answer = await choose("Replace this campaign?", text, answers);
    if (!answer || answer === "Cancel") return;
    if (answer === answers[0]) await save();
  }
  await withProgress("Opening the campaign", () => ask("campaign/open", values));
  await showScreen();
  say(`Opened ${zip.name}`);
}
