// Rolls the data that generator/compose/site/roll_data.py makes. It knows no rule and touches no page.
const OPERATIONS = {
  "+": (a, b) => a + b,
  "-": (a, b) => a - b,
  "*": (a, b) => a * b,
  "/": (a, b) => Math.floor(a / b),
};
const CELL_BREAK = / ?\ufdd3 ?/;
const FIRST_WORD = /^((?:<[^>]*>|&\w+;|[^\p{L}\p{N}<&])*)([\p{L}\p{N}]+)/u;

// A whole number from 0 to bound - 1, with no bias.
function randomBelow(bound) {
  const fair = 2 ** 32 - (2 ** 32 % bound);
  for (;;) {
    const [drawn] = crypto.getRandomValues(new Uint32Array(1));
    if (drawn < fair) return drawn % bound;
  }
}

// Each die is added to `faces`, marked if it was dropped.
function rollDice(term, below, faces = []) {
  if (!Array.isArray(term)) return term;
  if (term[0] !== "d") return OPERATIONS[term[0]](rollDice(term[1], below, faces), rollDice(term[2], below, faces));
  const [, size, sides, keep, lowest, shift, skip] = term;
  const thrown = Array.from({ length: size }, () => ({ face: below(sides) + 1 + shift, sides, shift, dropped: false }));
  faces.push(...thrown);
  thrown.sort((a, b) => (lowest ? a.face - b.face : b.face - a.face));
  const kept = thrown.splice(skip, keep);
  for (const die of thrown) die.dropped = true;
  return kept.reduce((sum, die) => sum + die.face, 0);
}

// A total past an end takes the end row.
const positionOf = (table, total) => (table.starts.findLast(([low]) => low <= total) ?? table.starts[0])[1];

// Whether a row is printed for this total. Each of `starts` is a span's lowest total, its row and its highest.
const isPrinted = (table, total) => table.starts.some(([low, , high]) => low <= total && total <= high);

// Tiers count from 1. A table that is the same at every tier has one variant.
const variantOf = (variants, tier) => variants[variants.length > 1 ? tier - 1 : 0];

// The chance that a row's condition holds, once the die has found it. If it fails, the die is rolled again.
function passing(table, position) {
  if (!table.rows[position]) return 0;
  return table.passes?.[position] ?? 1;
}

function stands(table, position, below) {
  const chance = passing(table, position);
  if (chance === 0 || chance === 1) return chance === 1;
  return below(2 ** 32) < chance * 2 ** 32;
}

function chancesOf(table, modifier) {
  const chances = table.rows.map(() => 0);
  for (const [first, last, chance] of table.totals) {
    for (let total = first; total <= last; total++) {
      const position = positionOf(table, total + modifier);
      chances[position] += chance * passing(table, position);
    }
  }
  const whole = chances.reduce((sum, chance) => sum + chance) || 1;
  return chances.map((chance) => chance / whole);
}

// Throws a RangeError, whose message names the reason, when there is no result.
function rollTable(data, id, tier, modifier, below) {
  let steps = data.steps;

  function pick(id, modifier, depth) {
    const table = variantOf(data.tables[id], tier);
    if (depth > data.depth || steps < 0) throw new RangeError("tooLong");
    while (table && steps-- >= 0) {
      const faces = [];
      const total = rollDice(table.die, below, faces) + modifier;
      const position = positionOf(table, total);
      if (!stands(table, position, below)) continue;
      const pieces = table.rows[position].map((piece) => resolve(piece, depth + 1));
      const text = pieces.reduceRight((rest, piece) => prefixed(piece, rest, data.an), []).join("");
      const cells = text.split(CELL_BREAK);
      return { total, faces, position, cells, html: cells.filter(Boolean).join(", ") };
    }
    throw new RangeError("noRow");
  }

  function resolve(piece, depth) {
    if (piece.table) return pick(piece.table, 0, depth).html;
    if (piece.dice !== undefined) return `<b class="thrown">${signed(rollDice(piece.dice, below))}</b>`;
    if (!piece.among) return piece;
    let ticket = below(piece.among.reduce((sum, [weight]) => sum + weight, 0));
    return piece.among.find(([weight]) => (ticket -= weight) < 0)[1];
  }

  return pick(id, modifier, 0);
}

// An article or a capital waits for the word that follows it. Python has listed the words that take "an".
function prefixed(piece, rest, an) {
  if (typeof piece === "string") return rest.unshift(piece), rest;
  const at = rest.findIndex((text) => FIRST_WORD.test(text));
  const [whole, before, word = ""] = rest[at]?.match(FIRST_WORD) ?? [];
  if (piece.article) {
    rest.unshift(piece.article + (an.includes(word) || /^(8\d?\d?|1[18])(\d{3})*$/.test(word) ? "n" : ""));
  } else if (word && !/^d\d/.test(word)) {
    rest[at] = before + word[0].toUpperCase() + word.slice(1) + rest[at].slice(whole.length);
  }
  return rest;
}

const signed = (number) => String(number).replace("-", "−");
