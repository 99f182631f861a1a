// Writing and importing content. Each job has its own module in writing/.
import { ask } from "../client.js";
import { fill, h } from "../dom.js";
import { address, setAddress, showScreen } from "../router.js";
import { contents, masthead } from "../widgets/contents.js";
import { button } from "../widgets/controls.js";
import { openDialog, withProgress } from "../widgets/dialog.js";
import { icon } from "../widgets/icons.js";
import { problemList, say } from "../widgets/messages.js";
import { showEditor } from "../writing/editor.js";
import { showImporter, takeDrops } from "../writing/importer.js";
import { showSettings } from "../writing/settings.js";
import { unsavedWork } from "../writing/unsaved.js";

/** @type {import("../router.js").Screen} */
export async function show(main, { parts: [job, id], query, signal }) {
  if (job === "item") return showEditor(main, { id }, signal);
  if (job === "new") return showEditor(main, { new: id }, signal);
  if (job === "file") return showEditor(main, { path: query.get("path"), line: Number(query.get("line")) }, signal);
  if (job === "settings") return showSettings(main, id, signal);
  if (job === "import") return showImporter(main, signal);
  addEventListener("content-changed", showScreen, { signal });
  takeDrops(main, signal);

  const { items, files, problems } = await ask("write/list");
  const isFaulty = problems.some((problem) => problem.severity === "error");
  const unsaved = unsavedWork().map(([href, title]) => h("li", {}, h("a", { href }, title)));
  const fileLinks = files.map((path) => h("li", {}, h("a", { href: address(["write", "file"], { path }) }, path)));
  const opener = (item) => {
    const job = ["game", "preset"].includes(item.kind) ? "settings" : "item";
    return h("a", { href: address(["write", job, item.id]) }, item.title);
  };
  const search = {
    label: "Or find something to change",
    typed: query.get("find") ?? "",
    onSearch: (find) => setAddress(address("write", { find })),
  };
  const leaf = h("div", { class: "leaf" });
  fill(
    leaf,
    masthead("Write", "Tables, rules and games of your own, or your own version of ours."),
    problems.length > 0 && [h("h2", {}, isFaulty ? "To mend first" : "Worth a look"), problemList(problems)],
    unsaved.length > 0 && [h("h2", {}, "Not saved yet"), h("ul", { class: "contents" }, unsaved)],
    h(
      "div",
      { class: "starts" },
      start(["new", "tables"], "list", "New table", "Type its rows. The dice are worked out."),
      start(["new", "rules"], "page", "New rule", "Plain words, set like a book."),
      start(["import"], "download", "Import", "Paste a table, or drop a file."),
      start(["new", "games"], "die", "New game", "In YAML, with its exact edge."),
      start(["new", "sheets"], "house", "New sheet", "In YAML: many rolls on one page."),
    ),
    items.length > 0 && contents(items, opener, search),
    files.length > 0 && [
      h("h2", {}, "Your files"),
      h("details", { open: isFaulty }, h("summary", {}, "Open one as YAML"), h("ul", { class: "contents" }, fileLinks)),
      h("p", {}, button("Check everything", checkAll, { icon: "tick" })),
    ],
  );
  main.append(leaf);
}

/** @param {string[]} path @param {string} picture @param {string} title @param {string} words */
function start(path, picture, title, words) {
  return h("a", { href: address(["write", ...path]) }, icon(picture), h("b", {}, title), " ", h("small", {}, words));
}

async function checkAll() {
  const { problems } = await withProgress("Trying every page and roll", () => ask("write/check"));
  if (problems.length) openDialog("What the check found", problemList(problems));
  else say("Every page was made and every table rolled, and nothing is wrong.");
}
