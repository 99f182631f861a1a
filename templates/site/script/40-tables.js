// Each random table gets its controls, and rolls when it is tapped.
function percent(chance) {
  const figure = chance * 100;
  if (figure > 0 && figure < 0.05) return "<0.1%";
  if (Math.abs(figure - Math.round(figure)) < 1e-9) return `${Math.round(figure)}%`;
  return figure >= 99.95 ? ">99.9%" : `${figure.toFixed(1)}%`;
}

const headersOf = (grid) => all("thead tr > *", grid).map((cell) => cell.textContent.trim());

// A row of several cells gives each beside its column's header.
function rowText(result, grid) {
  const headers = headersOf(grid).slice(1, -1); // less the die and the chance
  if (headers.filter(Boolean).length < 2) return make("p", { innerHTML: result.html });
  const list = make("dl");
  result.cells.forEach((cell, at) => {
    if (cell) list.append(make("dt", {}, headers[at] ?? ""), make("dd", { innerHTML: cell }));
  });
  return list;
}

// Why a row is lit though the total is not among those printed beside it.
function whyThisRow(table, total, row) {
  const key = row.cells[0].textContent;
  if (total < table.starts[0][0]) return `${signed(total)} is below the first result, so it counts as ${key}.`;
  if (total < table.starts.at(-1)[0]) return `${signed(total)} falls between two rows, so it counts as the lower, ${key}.`;
  return `With the modifier, ${signed(total)} is past the last result, so it counts as ${key}.`;
}

// Lights this row alone, or none.
function light(row) {
  for (const lit of all("tr.lit")) {
    lit.classList.remove("lit");
    lit.removeAttribute("aria-current");
  }
  if (!row) return;
  row.classList.add("lit");
  row.setAttribute("aria-current", "true");
  row.scrollIntoView({ block: "nearest" });
}

// Returns a function that reads the modifier.
function wireModifier(controls, changed, roll) {
  const input = one("input", controls);

  function modifier() {
    const typed = Math.trunc(input.valueAsNumber) || 0;
    return Math.max(Number(input.min), Math.min(typed, Number(input.max)));
  }

  for (const step of all("[data-by]", controls)) {
    on(step, "click", () => {
      input.value = modifier() + Number(step.dataset.by);
      changed();
    });
  }
  on(input, "input", changed);
  on(input, "focus", () => input.select());
  // The box is left showing the number that is used, whatever was typed.
  on(input, "blur", () => (input.value = modifier()));
  on(input, "keydown", ({ key }) => {
    if (key !== "Enter") return;
    input.value = modifier();
    roll();
  });
  return modifier;
}

function wireTable(grid, data) {
  const id = grid.dataset.table;
  const variants = data.tables[id];
  const ownTier = Number(grid.className.match(/tier-(\d+)/)?.[1] ?? 0);
  const table = variantOf(variants, ownTier || 1);
  const rows = grid.tBodies[0].rows;
  if (!table || !grid.matches(".chances")) return;

  const controls = one("#_roller").content.firstElementChild.cloneNode(true);
  const tiers = one("select", controls);
  for (let tier = 1; tier <= data.tiers; tier++) tiers.options[tier] = new Option(`Tier ${tier}`, String(tier));
  const modifier = wireModifier(controls, showChances, roll);
  const title = grid.caption?.textContent ?? table.title;
  const printedNoChances = rows[0].lastElementChild.textContent === "–";
  const tier = () => ownTier || Number(tiers.value);

  function roll() {
    let result;
    try {
      result = rollTable(data, id, tier() || randomBelow(data.tiers) + 1, modifier(), randomBelow);
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      const words = one(".tray-result").dataset;
      showRoll({ title, total: "?", body: [words[error.message] ?? words.tooLong] }, roll);
      light(null);
      return;
    }
    const { total, faces, position } = result;
    const note = isPrinted(table, total) ? "" : whyThisRow(table, total, rows[position]);
    showRoll({ title, total, faces, modifier: modifier(), note, body: [rowText(result, grid)] }, roll);
    light(rows[position]);
  }

  // With no tier chosen, a row's chance is its mean over the tiers.
  function showChances() {
    const chosen = tier() ? [variantOf(variants, tier())] : variants;
    const inDoubt = chosen.some((variant) => variant.doubt) || (printedNoChances && !tier());
    const chances = table.rows.map(() => 0);
    for (const variant of chosen) {
      chancesOf(variant, modifier()).forEach((chance, at) => (chances[at] += chance / chosen.length));
    }
    const most = chances.reduce((a, b) => Math.max(a, b)) || 1;
    chances.forEach((chance, at) => {
      rows[at].lastElementChild.textContent = inDoubt ? "–" : percent(chance);
      rows[at].style.setProperty("--bar", inDoubt ? 0 : chance / most);
    });
  }

  controls.setAttribute("aria-label", title);
  one(".roll span", controls).append(table.label);
  on(one(".roll", controls), "click", roll);
  on(tiers, "change", showChances);
  if (ownTier || !data.byTier.includes(id)) tiers.remove();
  on(grid, "click", ({ target }) => {
    const selecting = String(getSelection()) && grid.contains(getSelection().anchorNode);
    if (!selecting && !target.closest("a, button")) roll();
  });
  grid.classList.add("live");
  // The caption is repeated above the controls, which a table cannot hold.
  if (grid.caption) controls.prepend(make("b", { className: "roller-title", ariaHidden: "true" }, title));
  grid.before(controls);
}

// A table too wide for the screen has each row's cells stacked, under their own headers.
function stackWideTables() {
  const grids = all("main table.grid");
  for (const grid of grids) grid.classList.remove("stacked");
  for (const grid of grids.filter(isTooWide)) {
    const headers = headersOf(grid);
    for (const cell of all("tbody td", grid)) {
      if (headers[cell.cellIndex] && cell.colSpan === 1) cell.dataset.header = headers[cell.cellIndex];
      cell.classList.toggle("wordy", cell.textContent.length > 24);
    }
    grid.classList.add("stacked");
  }
}

function isTooWide(grid) {
  const { paddingLeft, paddingRight } = getComputedStyle(grid.parentElement);
  const room = grid.parentElement.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
  return grid.offsetWidth > room + 8; // a little may spill into the margin
}

whenReady(() => {
  const data = JSON.parse(one("#_tables")?.textContent ?? "null");
  for (const grid of data ? all("table[data-table]") : []) wireTable(grid, data);
  document.fonts.ready.then(stackWideTables);
  // A phone's height changes as it scrolls, and that must not move the page.
  let width = html.clientWidth;
  on(window, "resize", () => {
    if (html.clientWidth !== width) stackWideTables();
    width = html.clientWidth;
  });
});
