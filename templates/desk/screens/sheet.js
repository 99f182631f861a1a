// Rolling a sheet, and changing it line by line.
import { isTyping } from "../dom.js";
import { SheetDesk } from "../sheet/sheet-desk.js";
import { ADDRESS_KEYS } from "../sheet/trail.js";

/** @type {import("../router.js").Screen} */
export async function show(main, { parts, query, signal }) {
  const desk = new SheetDesk({ edition: query.get("edition") ?? "", part: query.get("part") ?? "" }, signal);
  main.append(desk.element);
  const last = desk.trail.step(0);
  if (last && !parts[0] && !query.size) {
    // The bare address brings back what was on the desk, unless that has since been deleted.
    await desk.open(last).catch(() => desk.open({}));
  } else {
    await desk.open({ sheet: parts[0], ...Object.fromEntries(ADDRESS_KEYS.map((key) => [key, query.get(key)])) });
  }
  const line = query.get("line");
  if (line && desk.page?.lines[line]) desk.chooser.choose(line)?.scrollIntoView({ block: "center" });
  addEventListener("keydown", (event) => onKey(event, desk), { signal });
  addEventListener("content-changed", () => desk.refresh(), { signal });
}

/**
 * @param {KeyboardEvent} event
 * @param {SheetDesk} desk
 */
function onKey(event, desk) {
  if (isTyping(event) || event.altKey) return;
  const key = event.key.toUpperCase();
  if (event.ctrlKey || event.metaKey) {
    if (key !== "Z" && key !== "Y") return;
    desk.retrace(key === "Y" || event.shiftKey ? 1 : -1);
  } else if (key === "N") {
    desk.rollAll();
  } else {
    return desk.chooser.onKey(event);
  }
  event.preventDefault();
}
