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
 * @property {boolean[]} onePage  for each part
 */

const PIXELS_IN_A_MILLIMETRE = 96 / 25.4;
const LARGEST = 1.25;
// What @page does on paper. On a phone a whole page would be too small to read, so its text flows instead.
const AS_PAGES = `
  body { background: none }
  @media (min-width: 44.01rem) {
    body { zoom: var(--zoom, 1) }
    .part { position: relative; box-sizing: border-box; width: var(--page-width); min-height: var(--page-height);
      margin: 0 auto 6mm; padding: 14mm 16mm 21mm; background: var(--paper); box-shadow: 0 1px 10px #0004 }
    .part.sheet { padding: 10.1mm 11mm 16mm }
    .part .running-foot { display: none }
    .part .colophon.in-margin { display: block }
  }`;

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
 */
export function paperView(label, extraCss = "") {
  const element = h("section", { class: "paper", "aria-label": label });
  const root = element.attachShadow({ mode: "open" });
  const styles = new CSSStyleSheet();
  root.adoptedStyleSheets = [styles];
  let css = "";
  let width = 0;

  function fit() {
    if (width && element.clientWidth) {
      element.style.setProperty("--zoom", Math.min(LARGEST, element.clientWidth / width).toFixed(3));
    }
  }

  /** @param {Paper} paper */
  function show(paper) {
    const wanted = `${paper.css}\n@media (max-width: 44rem) { ${paper.narrowCss} }\n${AS_PAGES}\n${extraCss}`;
    if (wanted !== css) styles.replaceSync(wanted);
    css = wanted;
    width = paper.size[0] * PIXELS_IN_A_MILLIMETRE;
    element.style.setProperty("--page-width", `${paper.size[0]}mm`);
    const body = paperBody(paper);
    const main = body.querySelector("main");
    main?.replaceWith(...main.childNodes); // the desk has its own
    // A page may choose a heading for its size, but a screen reader takes a skipped level for a missing part.
    let level = 1;
    for (const heading of body.querySelectorAll("h1, h2, h3, h4, h5, h6")) {
      level = Math.min(Number(heading.tagName[1]), level + 1);
      heading.ariaLevel = String(level);
    }
    fit();
    root.replaceChildren(body);
  }

  // A link within the page must not change the desk's address.
  root.addEventListener("click", (event) => {
    const link = /** @type {Element} */ (event.target).closest("a");
    if (!link) return;
    const target = link.getAttribute("href") ?? "";
    if (target.startsWith("#")) {
      event.preventDefault();
      root.getElementById(target.slice(1))?.scrollIntoView();
    } else link.target = "_blank";
  });
  new ResizeObserver(() => requestAnimationFrame(fit)).observe(element);
  return { element, root, show };
}
