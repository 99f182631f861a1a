// The search. Its index is loaded when it is first opened.
const MOST_FOUND = 30;
const EXCERPT_LENGTH = 130;
const PLAIN_MARKS = { "’": "'", "‘": "'", "ʼ": "'", "´": "'", "`": "'", "–": "-", "−": "-" };
// People ask in sentences. These words of a question need not be on the page that answers it.
const ASKING_WORDS = new Set(
  `a about an and are at be can could do does explain for game games get happen happens how i if in is it me mean
  means my of on or play played playing please rule rules should show table tables tell that the there to we what
  whats when where which who why with work works you your`.split(/\s+/),
);

// One character in gives one out, so that a match's position holds in the original text.
function folded(text) {
  return text.replace(/[^ -~]|`/g, (mark) => PLAIN_MARKS[mark] ?? mark.normalize("NFD")[0]).toLowerCase();
}

// Punctuation parts words, except for an apostrophe: "dragons eye?" is Dragon's Eye.
function wordsOf(text) {
  return folded(text.normalize("NFC")).replaceAll("'", "").match(/[^\s\p{P}]+/gu) ?? [];
}

// The patterns that find one typed word in folded text. "cheating" and "cheats" both find "cheat".
function termFor(word) {
  const stem = word.replace(/^(.{4,}?)(?:ing|ed|ies|es|s)$/, "$1");
  const letters = [...stem].map((letter) => letter.replace(/[$+^|]/, "\\$&")).join("'?");
  // A word's start counts for more than its middle, so that "heat" does not lead to "cheat".
  const start = /^\w/.test(stem) ? `\\b${letters}` : letters;
  return { word, atStart: new RegExp(start), anywhere: new RegExp(letters) };
}

function searchable([address, title, place, text]) {
  return {
    address,
    shown: { title, place, text },
    title: folded(title),
    place: folded(place),
    text: folded(text),
    titleWords: wordsOf(title),
  };
}

// 0 if the passage lacks the word.
function points(passage, term) {
  if (term.atStart.test(passage.title)) return 12;
  if (term.atStart.test(passage.text)) return 4;
  return [passage.title, passage.text, passage.place].some((text) => term.anywhere.test(text)) ? 1 : 0;
}

function withoutAsking(words) {
  const kept = words.filter((word) => !ASKING_WORDS.has(word));
  return kept.length ? kept : words;
}

function score(passage, terms, words) {
  let total = 0;
  for (const term of terms) total += points(passage, term);
  if (withoutAsking(passage.titleWords).every((word) => words.includes(word))) total += 6;
  if (passage.titleWords.join(" ") === words.join(" ")) total += 4;
  if (passage.text.includes(words.join(" "))) total += 2;
  if (!passage.address.includes("#")) total += 1; // a page before a part of one
  return total;
}

// The passages that have every word, and any whose whole title the question names, best first.
// If none has every word, those with one in their title are `near`.
function search(passages, typed) {
  const words = wordsOf(typed);
  const terms = withoutAsking(words).map(termFor);
  if (!terms.length) return { terms, found: [] };
  const hasAll = (passage) => terms.every((term) => points(passage, term));
  const inTitle = (passage) => terms.some((term) => term.atStart.test(passage.title));
  const isNamed = (passage) => inTitle(passage) && withoutAsking(passage.titleWords).every((word) => words.includes(word));
  const near = !passages.some(hasAll);
  const kept = passages.filter((passage) => (near ? inTitle(passage) : hasAll(passage) || isNamed(passage)));
  const scores = new Map(kept.map((passage) => [passage, score(passage, terms, words)]));
  return { terms, near, found: kept.sort((a, b) => scores.get(b) - scores.get(a)) };
}

// The text as nodes, with each word that was found marked to its end.
function marked(text, terms) {
  const pattern = new RegExp(terms.map((term) => `${term.atStart.source}[\\w']*`).join("|"), "g");
  const nodes = [];
  let at = 0;
  for (const match of folded(text).matchAll(pattern)) {
    const end = match.index + match[0].length;
    nodes.push(text.slice(at, match.index), make("mark", {}, text.slice(match.index, end)));
    at = end;
  }
  return [...nodes, text.slice(at)];
}

function firstHit(text, terms) {
  const phrase = terms.map((term) => term.atStart.source).join("\\S* ");
  for (const pattern of [phrase, ...terms.map((term) => term.atStart), ...terms.map((term) => term.anywhere)]) {
    const at = text.search(pattern);
    if (at >= 0) return at;
  }
  return 0;
}

function excerptAt(text, hit) {
  const start = hit < 50 ? 0 : text.lastIndexOf(" ", hit - 30) + 1 || hit;
  const end = start + EXCERPT_LENGTH;
  return (start ? "…" : "") + text.slice(start, end) + (text.length > end ? "…" : "");
}

// With no heading to lead to, the browser is asked to find the word itself, as in a long table.
function addressOf(passage, terms, hit) {
  const titled = terms.some((term) => term.atStart.test(passage.title));
  if (!hit || titled || passage.address.includes("#")) return passage.address;
  const { text } = passage.shown;
  const word = text.slice(text.lastIndexOf(" ", hit) + 1).match(/[\p{L}\p{N}’]+/u);
  return word ? `${passage.address}#:~:text=${encodeURIComponent(word[0])}` : passage.address;
}

function option(passage, terms, number) {
  const { title, place, text } = passage.shown;
  const hit = firstHit(passage.text, terms);
  const link = make("a", { href: new URL(addressOf(passage, terms, hit), siteFolder), id: `_found-${number}`, tabIndex: -1 });
  link.setAttribute("role", "option");
  link.append(make("b", {}, ...marked(title, terms)), " ", make("i", {}, place), " ");
  link.append(make("span", {}, ...marked(excerptAt(text, hit), terms)));
  return link;
}

whenReady(() => {
  const dialog = one(".search");
  const input = one("input", dialog);
  const status = one("[role=status]", dialog);
  const list = one("#_found");
  let loading;
  let passages = null;
  let chosen = 0;

  function choose(number) {
    const options = [...list.children];
    chosen = (number + options.length) % options.length;
    options.forEach((link, at) => link.setAttribute("aria-selected", at === chosen));
    input.setAttribute("aria-activedescendant", options[chosen]?.id ?? "");
    input.setAttribute("aria-expanded", options.length > 0);
    options[chosen]?.scrollIntoView({ block: "nearest" });
  }

  function update() {
    if (!passages) return;
    const { terms, found, near } = search(passages, input.value);
    list.replaceChildren(...found.slice(0, MOST_FOUND).map((passage, number) => option(passage, terms, number)));
    if (!input.value.trim()) status.textContent = "";
    else if (!found.length) status.textContent = status.dataset.none;
    else if (near) status.textContent = status.dataset.near;
    else status.textContent = `${found.length} ${status.dataset.some}`;
    choose(0);
  }

  async function loadIndex() {
    const script = make("script", { src: new URL("assets/search.js", siteFolder) });
    document.head.append(script);
    await new Promise((loaded) => on(script, "load", loaded));
    // @ts-expect-error: the script that has just loaded defines it.
    passages = houseEdgeIndex.map(searchable);
    update();
  }

  function open() {
    dialog.showModal();
    input.select();
    loading ??= loadIndex();
  }

  function asksForSearch(event) {
    if (event.ctrlKey || event.metaKey) return event.key === "k";
    return event.key === "/" && !event.target.matches("input:not([type=radio])");
  }

  const keys = {
    ArrowDown: () => choose(chosen + 1),
    ArrowUp: () => choose(chosen - 1),
    // A quick typist on a slow line gets here before the index does.
    Enter: () => loading.then(() => dialog.open && list.children[chosen]?.click()),
    Escape: () => dialog.close(),
  };

  for (const button of all(".open-search")) on(button, "click", open);
  on(window, "keydown", (event) => {
    if (dialog.open || !asksForSearch(event)) return;
    event.preventDefault();
    open();
  });
  on(input, "input", update);
  on(input, "keydown", (event) => {
    if (!keys[event.key] || event.isComposing) return;
    event.preventDefault();
    event.stopPropagation();
    keys[event.key]();
  });
  on(dialog, "click", ({ target }) => {
    if (target === dialog || target.closest("a, button")) dialog.close();
  });
});
