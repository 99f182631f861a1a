// Does for a browser's printing what the press does for a PDF: fits each part to its pages, and numbers
// the references to them. A browser tells nothing of its pages, so columns of their size stand in for them.
{
  const PAPERS = { letter: ["8.5in", "11in"], a4: ["210mm", "297mm"], a5: ["148mm", "210mm"] };
  const SQUEEZES = ["squeeze-1", "squeeze-2"];
  const SPARSE = 0.3;
  const ROOM_TO_GROW = 0.78;
  const LONGEST = 1.2;
  const SLACK = 3; // pixels, for rounding and for letters that stand proud of their line
  const MOST_REPORTED = 12; // a title holds only 4,096 characters
  const IS_FIREFOX = CSS.supports("-moz-orient: inline");

  const sheets = () => [...document.styleSheets, ...document.adoptedStyleSheets];
  /** Those in a layer or under a condition too. */
  const rulesIn = (holder) => [...(holder.cssRules ?? [])].flatMap((rule) => [rule, ...rulesIn(rule)]);

  /** Puts the rules for paper in force in place of those for a screen. Gives what undoes that. */
  const asOnPaper = () => {
    const holders = [...sheets(), ...sheets().flatMap(rulesIn)];
    const lists = holders.flatMap(({ media }) => (/print|screen/.test(media?.mediaText ?? "") ? [media] : []));
    const before = lists.map((list) => list.mediaText);
    // No browser is a `tv`.
    for (const list of lists) list.mediaText = list.mediaText.replaceAll("screen", "tv").replaceAll("print", "all");
    return () => lists.forEach((list, at) => (list.mediaText = before[at]));
  };

  /** The room for text on a page of this name, as CSS lengths. */
  const pageArea = (name, rules) => {
    const applying = ["", name].flatMap((wanted) => rules.filter((rule) => rule.selectorText === wanted));
    const value = (property) => applying.map((rule) => rule.style.getPropertyValue(property)).findLast(Boolean);
    const words = (value("size") ?? "letter").toLowerCase().split(" ");
    const sides = [...(PAPERS[words.find((word) => word in PAPERS)] ?? words)];
    const [width, height] = words.includes("landscape") ? sides.toReversed() : sides;
    const less = (side, one, other) => `calc(${side} - ${value(one) ?? "0px"} - ${value(other) ?? "0px"})`;
    return { width: less(width, "margin-left", "margin-right"), height: less(height, "margin-top", "margin-bottom") };
  };

  /** Only the lines grow, and not what lies between them, so this stops short of the foot. */
  const leadOut = (element, fullness) => {
    const { lineHeight, fontSize } = getComputedStyle(element);
    const growth = Math.min(LONGEST, 1 / fullness);
    element.style.lineHeight = String((parseFloat(lineHeight) / parseFloat(fontSize)) * growth);
  };

  /** The width of one column of what an element holds. */
  const roomIn = (element) => {
    const { display, paddingLeft, paddingRight, columnCount, columnGap } = getComputedStyle(element);
    if (display.startsWith("table-row") || !element.clientWidth) return roomIn(element.parentElement);
    const [columns, gap] = [parseInt(columnCount) || 1, parseFloat(columnGap) || 0];
    return (element.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight) + gap) / columns - gap;
  };

  /** Sets smaller whatever is too wide for its place, or Chromium would scale every page to it. Gives those. */
  const shrinkWide = (part) => {
    for (const block of part.querySelectorAll(".shrunk")) block.style.zoom = "";
    const wide = new Map();
    // The innermost come first, since what holds them may then stay as it is.
    const blocks = [...part.querySelectorAll(":not(table *, svg, svg *, .card-side, .card-side *)")];
    for (const block of blocks.toReversed()) {
      if (!block.clientWidth || [...wide.keys()].some((inner) => block.contains(inner))) continue;
      const [room, needed] = [roomIn(block.parentElement), Math.max(block.scrollWidth, block.clientWidth)];
      if (needed > room + SLACK) wide.set(block, Math.floor((100 * room) / needed) / 100);
    }
    for (const [block, zoom] of wide) {
      block.classList.add("shrunk");
      block.style.zoom = zoom;
    }
    return [...wide.keys()].toReversed();
  };

  /** For generator/render/browser_pdf.py. What has no zoom is cut off. */
  const report = (part, block) => {
    const isBefore = (heading) => heading.compareDocumentPosition(block) & Node.DOCUMENT_POSITION_FOLLOWING;
    return {
      part: Number(part.dataset.part),
      under: [...part.querySelectorAll("h1[id], h2[id]")].findLast(isBefore)?.id ?? "",
      text: [...(block.innerText.trim() || block.alt || "a picture")].slice(0, 50).join(""),
      zoom: Number(block.style.zoom),
    };
  };

  /**
   * Firefox breaks a table between pages, but never between columns. So blocks as tall as its rows stand in for it.
   * Gives what undoes that.
   */
  const tablesAsBlocks = (part) => {
    const block = (css, ...inner) => {
      const element = document.createElement("div");
      element.style.cssText = css;
      element.append(...inner);
      return element;
    };
    const heightOf = (element) => element?.getBoundingClientRect().height ?? 0;
    // The padding is the room for a header, which comes again on each page.
    const under = (head) => `display: block; box-decoration-break: clone; padding-top: ${heightOf(head)}px`;
    const isBoxedIn = (table) => table.parentElement.closest(".flow:not(.one-column), .columns, td");
    const tables = [...part.querySelectorAll("table")].filter((table) => !isBoxedIn(table));
    const standIns = tables.map((table) => {
      const { margin, breakInside } = getComputedStyle(table);
      const rows = [...table.querySelectorAll(":scope > tbody > tr")].map((row, at) =>
        block(`break-inside: avoid; height: ${heightOf(row) + (at ? 0 : heightOf(table.caption))}px`),
      );
      return block(`${under(table.tHead)}; margin: ${margin}; break-inside: ${breakInside}`, ...rows);
    });
    const cribbed = part.querySelector(".with-crib");
    cribbed?.setAttribute("style", under(cribbed.querySelector(".crib")));
    tables.forEach((table, at) => table.replaceWith(Object.assign(standIns[at], { id: table.id })));
    return () => {
      tables.forEach((table, at) => standIns[at].replaceWith(table));
      cribbed?.removeAttribute("style");
    };
  };

  /** Sets a part in columns, tries it tighter or larger, and notes the page of each of its anchors. */
  const fit = (part, firstPage, anchors, pageRules, tooWide) => {
    const { width, height } = pageArea(getComputedStyle(part).getPropertyValue("page"), pageRules);
    const pages = document.createElement("div");
    pages.style.cssText = `width: ${width}; height: ${height}; columns: ${width}; column-gap: 0; column-fill: auto`;
    pages.className = "stand-in-pages";
    part.replaceWith(pages);
    pages.append(part);
    const breaks = [...part.querySelectorAll("div, p, hr")].filter(
      (inner) => getComputedStyle(inner).breakBefore === "page",
    );
    for (const inner of breaks) inner.classList.add("stand-in-break");

    const area = pages.getBoundingClientRect();
    // Firefox would run a table that is taller than its column over all that follows.
    for (const table of IS_FIREFOX ? part.querySelectorAll(".flow table") : [])
      if (table.offsetHeight > area.height) table.closest(".flow").classList.add("one-column");
    const count = () => Math.max(1, Math.round(pages.scrollWidth / area.width));
    const fullness = () => [...part.getClientRects()].at(-1).height / area.height;
    let shrunk = [];
    const tryClass = (name, goal) => {
      part.classList.add(name);
      const now = shrinkWide(part);
      const fits = count() <= goal && !(name === "grown" && now.length);
      part.classList.toggle(name, fits);
      shrunk = fits ? now : shrinkWide(part);
      return fits;
    };
    /** Only on a lone page, and undone if that then spills. */
    const tryLeading = (elements, fullnesses) => {
      if (count() > 1) return;
      elements.forEach((element, at) => leadOut(element, fullnesses[at]));
      if (count() > 1) for (const element of elements) element.style.lineHeight = "";
    };
    const may = (part.dataset.fit ?? "").split(" ");
    part.classList.remove("unfitted", "grown", ...SQUEEZES);
    part.classList.add("fitted");
    const columns = part.classList.contains("even-columns") ? [...part.querySelectorAll(".column > .group")] : [];
    for (const spread of [part, ...columns]) spread.style.lineHeight = "";
    shrunk = shrinkWide(part);
    let goal = count();
    if (may.includes("one-page")) goal = 1;
    else if (may.includes("squeeze") && goal > 1 && fullness() < SPARSE) goal -= 1;
    if (goal < count()) SQUEEZES.some((name) => tryClass(name, goal));
    else if (may.includes("grow") && goal === 1 && fullness() < ROOM_TO_GROW) tryClass("grown", 1);
    if (part.classList.contains("full-page")) tryLeading([part], [fullness()]);
    const heights = columns.map((column) => column.offsetHeight);
    const shares = heights.map((length) => length / Math.max(...heights));
    tryLeading(columns, shares);
    const isCut = part.scrollWidth > part.clientWidth + SLACK;
    tooWide.push(...[...shrunk, ...(isCut ? [part] : [])].map((block) => report(part, block)));

    const backToTables = IS_FIREFOX ? tablesAsBlocks(part) : () => {};
    const pageOf = (box) => Math.max(0, Math.floor((box ? (box.left + box.right) / 2 - area.left : 0) / area.width));
    for (const target of [part, ...part.querySelectorAll("[id]")])
      anchors.set(target.id, firstPage + pageOf(target.getClientRects()[0]));
    const length = count();
    // Firefox's pages hold a little more than its columns, so a block that starts a column is made to start a page.
    for (const block of IS_FIREFOX ? part.querySelectorAll(".under-crib + .under-crib, .crowd") : []) {
      const before = [...(block.previousElementSibling ?? block).getClientRects()].at(-1);
      block.classList.toggle("starts-a-page", pageOf(block.getClientRects()[0]) > pageOf(before));
    }
    backToTables();
    for (const inner of breaks) inner.classList.remove("stand-in-break");
    pages.replaceWith(part);
    return length;
  };

  /** Gives the number of pages that each part takes, and what was too wide for them. */
  const fitAll = () => {
    const backToScreen = asOnPaper();
    const pageRules = sheets()
      .flatMap(rulesIn)
      .filter((rule) => rule instanceof CSSPageRule);
    // Our own printing reads these off a first try, if the stand-in pages have proved wrong.
    const known = JSON.parse(document.documentElement.dataset.unattended || "{}");
    const references = [...document.querySelectorAll("a.ref[href^='#']")];
    let [lengths, tooWide] = [[], []];
    // The numbers take up room, and so may move what they point to.
    for (let pass = 0, hasChanged = true; hasChanged && pass < 4; pass++) {
      const anchors = new Map();
      let page = 1;
      tooWide = [];
      lengths = [...document.querySelectorAll(".part")].map((part) => {
        const length = fit(part, page, anchors, pageRules, tooWide);
        page += length;
        return length;
      });
      hasChanged = false;
      for (const link of references) {
        const anchor = link.getAttribute("href").slice(1);
        const number = String(known[anchor] ?? anchors.get(anchor) ?? "");
        hasChanged ||= link.getAttribute("data-page") !== number;
        link.setAttribute("data-page", number);
      }
    }
    backToScreen();
    return `${lengths.join(" ")}|${JSON.stringify(tooWide.slice(0, MOST_REPORTED))}`;
  };

  // A font is loaded when it is first drawn, which would be too late for one that only paper needs.
  document.fonts.forEach((font) => font.load());
  if (document.documentElement.hasAttribute("data-unattended")) {
    // The title is the one thing that comes back from a browser that prints with no window.
    addEventListener("beforeprint", () => (document.title = fitAll()));
  } else {
    addEventListener("beforeprint", fitAll);
  }
}
