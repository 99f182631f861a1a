// Building the players' site.
import { about, ask } from "../client.js";
import { fill, h } from "../dom.js";
import { recall, remember } from "../memory.js";
import { masthead } from "../widgets/contents.js";
import { button, field, tickBox } from "../widgets/controls.js";
import { withProgress } from "../widgets/dialog.js";
import { problemList, problemsOf } from "../widgets/messages.js";
import { download, pageSetup } from "../widgets/printing.js";

/** @param {{pages: number, pdfs: number, folder: string}} site */
function whereItIs({ pages, pdfs, folder }) {
  // The static desk has no folder that the GM could go to.
  if (about.can.includes("zip")) {
    return h("p", {}, `Its ${pages} pages are in the zip. Put them on any web host, or open them from a disk.`);
  }
  return [
    h("p", {}, `${pages} pages${pdfs ? ` and ${pdfs} PDFs` : ""} are in `, h("code", {}, folder), "."),
    h("p", {}, "Put that folder on any web host, or send the zip: it opens from a disk too."),
  ];
}

/** @type {import("../router.js").Screen} */
export async function show(main) {
  const { packs, can_open } = await ask("site/choices");
  const chosen = recall("site", { title: "", pdf: false, ticked: {} });
  const isTicked = (pack) => chosen.ticked[pack.id] ?? pack.is_usual;
  const title = h("input", { value: chosen.title, placeholder: "House Rules", autocomplete: "off" });
  const outcome = h("div", { role: "status" });

  /** @param {SubmitEvent} event */
  async function build(event) {
    event.preventDefault();
    const values = {
      ...pageSetup(),
      title: chosen.title,
      pdf: chosen.pdf,
      packs: packs.filter(isTicked).map((pack) => pack.id),
    };
    if (!values.packs.length) return fill(outcome, h("p", {}, "Tick at least one thing to put on the site."));
    outcome.ariaBusy = "true";
    try {
      const site = await withProgress("Building the site", (onProgress) => ask("site/build", values, onProgress));
      fill(
        outcome,
        h("h2", {}, "It is built"),
        whereItIs(site),
        site.problems.length > 0 && problemList(site.problems),
        h(
          "p",
          { class: "row" },
          can_open && button("Look at it", () => ask("site/open"), { icon: "globe" }),
          button("Download as a zip", () => download("site/zip", values), { icon: "download" }),
        ),
      );
    } catch (error) {
      fill(outcome, problemList(problemsOf(error)));
    }
    outcome.ariaBusy = null;
    outcome.scrollIntoView({ block: "nearest" });
  }

  const choices = packs.map((pack) =>
    h(
      "div",
      { class: "pack-choice" },
      tickBox(pack.title, isTicked(pack), (isOn) => (chosen.ticked[pack.id] = isOn)),
      h("small", {}, pack.summary),
    ),
  );
  const form = h(
    "form",
    { class: "stack", onsubmit: build },
    field("Its name", title),
    h("fieldset", {}, h("legend", {}, "What goes on it"), choices),
    about.can.includes("pdf") &&
      tickBox("Add a PDF of each page, and the aids (slow the first time)", chosen.pdf, (isOn) => (chosen.pdf = isOn)),
    h("p", {}, button("Build the site", null, { icon: "globe", kind: "primary" })),
  );
  for (const name of ["input", "change"]) {
    form.addEventListener(name, () => remember("site", Object.assign(chosen, { title: title.value })));
  }
  const lead = "Your rules on their phones, with dice that roll and none of your secrets.";
  main.append(h("div", { class: "leaf narrow" }, masthead("The Players’ Site", lead), form, outcome));
}
