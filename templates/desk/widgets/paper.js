// A Document as it will print. Its own CSS is shut in a shadow root, apart from the desk's.
import { h } from "../dom.js";

/**
 * What `paper` in generator/desk/answers.py gives.
 * @typedef {object} Paper
 * @property {string} title
 * @property {string} language
 * @property {string[]} classes
 * @property {string} html
 * @property {string} css
 * @property {string} narrowCss
 * @property {[number, number]} size  in millimetres
 */

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
const LARGEST = 1.25;
// What @page does on paper. On a phone a whole page would be too small to read, so its text flows instead.
const AS_PAGES = `
  body { background: none }
  @media (min-width: 44.01rem) {
    body { zoom: var(--zoom, 1) }
    body > .part { position: relative; box-sizing: border-box; width: var(--across); min-height: var(--down);
      margin: 0 auto 6mm; padding: var(--margins); background: var(--paper); box-shadow: 0 1px 10px #0004 }
    body > .part > .colophon.in-margin:last-child { position: absolute; margin-top: 1mm }
  }`;
const SQUEEZES = ["squeeze-1", "squeeze-2"];

/**
 * The size and margins of the page that a part asks for.
 * @param {HTMLElement} part
 * @param {CSSPageRule[]} rules
 * @param {[number, number]} size
 */
function pageOf(part, rules, size) {
  const names = ["", getComputedStyle(part).getPropertyValue("page")];
  const applying = names.flatMap((name) => rules.filter((rule) => rule.selectorText === name));
  const stated = (/** @type {string} */ property) =>
    applying.map((rule) => rule.style.getPropertyValue(property)).findLast(Boolean);
  const [across, down] = stated("size")?.includes("landscape") ? size.toReversed() : size;
  const margins = ["top", "right", "bottom", "left"].map((side) => stated(`margin-${side}`) ?? "0");
  return { part, across, down, margins };
}

/** As the press does, for a part that must keep to one page. @param {ReturnType<typeof pageOf>} page */
function squeeze({ part, across, down }) {
  const runsOver = () => part.offsetHeight / part.offsetWidth > down / across + 0.002;
  for (const name of SQUEEZES) {
    if (!runsOver()) return;
    part.classList.remove(...SQUEEZES);
    part.classList.add(name);
  }
}

/**
 * The body of a page. Only this and `typeset` read anything as markup, and only what the app has escaped.
 * @param {Paper} paper
 * @param {Document} [owner]
 */
export function paperBody(paper, owner = document) {
  const body = owner.createElement("body");
  body.classList.add(...paper.classes);
  body.lang = paper.language;
  body.innerHTML = paper.html;
  return body;
}

/** A line that the app has typeset. @param {string} html */
export function typeset(html) {
  const span = h("span");
  span.innerHTML = html;
  return span;
}

/**
 * Put `element` on the screen, and call `show` with each new page.
 * @param {string} label  names it for a screen reader
 * @param {string} [extraCss]  more rules for the inside
 * @param {(anchor: string) => unknown} [onElsewhere]  hears of a link to a page that is not shown
 */
export function paperView(label, extraCss = "", onElsewhere) {
  const element = h("section", { class: "paper", "aria-label": label });
  const root = element.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  root.adoptedStyleSheets = [styles];
  let css = "";
  /** @type {ReturnType<typeof pageOf>[]} */
  let pages = [];

  function tighten() {
    if (!matchMedia("(min-width: 44.01rem)").matches) return;
    for (const page of pages.filter(({ part }) => part.dataset.fit?.includes("one-page"))) squeeze(page);
  }

  function fit() {
    const width = Math.max(0, ...pages.map(({ across }) => across)) * PIXELS_IN_A_MILLIMETRE;
    if (width && element.clientWidth) {
      element.style.setProperty("--zoom", Math.min(LARGEST, element.clientWidth / width).toFixed(3));
    }
  }

  /** @param {Paper} paper */
  function show(paper) {
    const wanted = `${paper.css}\n@media (max-width: 44rem) { ${paper.narrowCss} }\n${AS_PAGES}\n${extraCss}`;
    if (wanted !== css) styles.replaceSync(wanted);
    css = wanted;
    const body = paperBody(paper);
    const main = body.querySelector("main");
    main?.replaceWith(...main.childNodes); // the desk has its own
    // A page may choose a heading for its size, but a screen reader takes a skipped level for a missing part.
    let level = 1;
    for (const heading of body.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
      level = Math.min(Number(heading.tagName[1]), level + 1);
      heading.ariaLevel = String(level);
    }
    root.replaceChildren(body);
    const rules = [...styles.cssRules].filter((rule) => rule instanceof CSSPageRule);
    const parts = /** @type {NodeListOf<HTMLElement>} */ (body.querySelectorAll(":scope > .part"));
    pages = [...parts].map((part) => pageOf(part, rules, paper.size));
    for (const { part, across, down, margins } of pages) {
      part.style.cssText = `--across: ${across}mm; --down: ${down}mm; --margins: ${margins.join(" ")}`;
    }
    fit();
    // A face that is not loaded yet will set to another length.
    if (document.fonts.status === "loaded") tighten();
    else document.fonts.ready.then(tighten);
  }

  // A link within the page must not change the desk's address.
  root.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link) return;
    const target = link.getAttribute("href") ?? "";
    if (target.startsWith("#")) {
      event.preventDefault();
      const found = root.getElementById(target.slice(1));
      if (found) found.scrollIntoView();
      else onElsewhere?.(target.slice(1));
    } else link.target = "_blank";
  });
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
  return { element, root, show };
}
