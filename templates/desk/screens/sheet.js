// Rolling a sheet, and changing it line by line.
import { ask } from "../client.js";
import { h } from "../dom.js";
import { paperView } from "../widgets/paper.js";
import { pageSetup, printButtons } from "../widgets/printing.js";

/** @type {import("../router.js").Screen} */
export async function show(main, { query }) {
  const values = { seed: query.get("seed") ?? "amber-fox-41" };
  const view = paperView("The sheet");
  const tools = h("div", { class: "tools" }, h("p", { class: "row" }, printButtons("sheet/page", () => values)));
  main.append(h("div", { class: "bench" }, tools, view.element));
  view.show((await ask("sheet/page", { ...pageSetup(), ...values })).paper);
}
