// Line drawings on a square of 24.

/** @type {Record<string, string>} */
const STROKES = {
  die: "M7 3h10a4 4 0 0 1 4 4v10a4 4 0 0 1-4 4H7a4 4 0 0 1-4-4V7a4 4 0 0 1 4-4zM8 7.6a.4.4 0 1 0 .01 0M16 7.6a.4.4 0 1 0 .01 0M12 11.6a.4.4 0 1 0 .01 0M8 15.6a.4.4 0 1 0 .01 0M16 15.6a.4.4 0 1 0 .01 0",
  house: "M3 11l9-7.5 9 7.5M5.5 9.5V20H10v-6h4v6h4.5V9.5",
  people: "M9 4.5a3.5 3.5 0 1 0 .01 0M2.5 20a6.5 5.5 0 0 1 13 0M16 5a3.3 3.3 0 0 1 0 6.4M18 15a5.5 5.5 0 0 1 3.5 5",
  candle: "M12 2.5c1.2 1.6 2 2.6 2 3.7a2 2 0 0 1-4 0c0-1.1.8-2.1 2-3.7zM9 11h6v9.5H9zM5 20.5h14",
  book: "M6.5 3H19v18H6.5a2 2 0 0 1-2-2V5a2 2 0 0 1 2-2zM4.5 19a2 2 0 0 1 2-2H19M9 7.5h6M9 11h4",
  list: "M4 6h1M9 6h11M4 12h1M9 12h11M4 18h1M9 18h11",
  page: "M6 3h8l5 5v13H6zM14 3v5h5M9.5 13h6M9.5 17h6",
  pen: "M4 20l1-4.5L16.5 4a2.47 2.47 0 0 1 3.5 3.5L8.5 19zM14.5 6l3.5 3.5",
  folder: "M3 5.5h6.5l2 2.5H21v11.5H3z",
  globe: "M12 3a9 9 0 1 0 .01 0M3 12h18M12 3c-5 5-5 13 0 18M12 3c5 5 5 13 0 18",
  more: "M5 11.3a.7.7 0 1 0 .01 0M12 11.3a.7.7 0 1 0 .01 0M19 11.3a.7.7 0 1 0 .01 0",
  moon: "M20 14.5A8.5 8.5 0 0 1 9.5 4 8.5 8.5 0 1 0 20 14.5z",
  close: "M6 6l12 12M18 6L6 18",
  download: "M12 3.5V15M7.5 10.5L12 15l4.5-4.5M4.5 17v3.5h15V17",
  print: "M7 8V3h10v5M7 17H3.5V8h17v9H17M7 13h10v8H7z",
  lock: "M5.5 11h13v9.5h-13zM8.5 11V7.5a3.5 3.5 0 0 1 7 0V11",
  unlock: "M5.5 11h13v9.5h-13zM8.5 11V7a3.5 3.5 0 0 1 6.8-1.2",
  undo: "M8.5 4.5L4 9l4.5 4.5M4 9h10.5a5.5 5.5 0 0 1 0 11H10",
  redo: "M15.5 4.5L20 9l-4.5 4.5M20 9H9.5a5.5 5.5 0 0 0 0 11H14",
  keep: "M6.5 3.5h11v17L12 16l-5.5 4.5z",
  bin: "M4 6.5h16M9.5 6.5v-3h5v3M6 6.5l1 14h10l1-14M10 10.5v6M14 10.5v6",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  tick: "M4.5 12.5l5 5 10-11",
  search: "M10.5 4a6.5 6.5 0 1 0 .01 0M15.5 15.5L21 21",
  back: "M14.5 5l-7 7 7 7",
  next: "M9.5 5l7 7-7 7",
  sliders: "M4 7h9M17 7h3M15 5a2 2 0 1 0 .01 0M4 17h3M11 17h9M9 15a2 2 0 1 0 .01 0",
};
const SVG = "http://www.w3.org/2000/svg";

/** @param {string} name */
export function icon(name) {
  const picture = document.createElementNS(SVG, "svg");
  picture.setAttribute("class", "icon");
  picture.setAttribute("viewBox", "0 0 24 24");
  picture.setAttribute("aria-hidden", "true");
  picture.appendChild(document.createElementNS(SVG, "path")).setAttribute("d", STROKES[name]);
  return picture;
}
