/** One word's explanation: its ranked senses, and the picture. */

import { element } from "./dom.js";

const WORDS_SHOWN = 6;
const KEY = new Map([
  ["prior", "how common the sense is"],
  ["grammar", "what its neighbours say about the word's form"],
  ["ordered clue", "a telling word just before or after it"],
  ["other uses", "the word's other contexts in this paragraph"],
]);

/** `onOpen` is given the clues of the sense that the reader opens. */
export function senseList(explanation, { lang, languageNames, textAt, onOpen }) {
  const { candidates, word } = explanation;
  const items = candidates.map((candidate, place) => {
    const details = element("details", { name: "sense" }, summary(candidate, lang), facts(candidate, lang, languageNames, textAt));
    details.open = place === 0;
    details.addEventListener("toggle", () => details.open && onOpen(candidate.clues));
    return element("li", {}, details);
  });
  const count = candidates.length === 1 ? "has one sense" : `has ${candidates.length} senses`;
  const tie = explanation.is_tie ? "; the best two tied, so the commoner won" : "";
  return [element("h2", {}, element("bdi", { lang }, word), " ", element("span", { class: "muted" }, count + tie)), element("ol", {}, items)];
}

/** The server has escaped every label, and the page's policy would run no script in it. */
export function picture({ svg, factors }) {
  const drawing = new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
  const named = factors.filter(({ label, start, values }) => start === null && KEY.has(label) && values.some(Boolean));
  return [drawing, ...named.map(({ label }) => element("p", { class: "muted" }, `${label}: ${KEY.get(label)}`))];
}

function percent(score) {
  if (score > 0 && score < 0.01) return "<1%";
  return score > 0.99 && score < 1 ? ">99%" : `${Math.round(score * 100)}%`;
}

function summary({ sense, score }, lang) {
  const bar = element("span", { class: "bar" });
  bar.style.setProperty("--score", `${score * 100}%`);
  return element(
    "summary",
    {},
    element("span", { class: "score" }, percent(score), bar),
    element(
      "span",
      {},
      sense.english && element("span", { class: "english" }, sense.english),
      " ",
      element("span", { class: "muted" }, element("bdi", { lang }, spaced(sense.lemma)), ` · ${sense.pos} · `, element("bdi", {}, sense.id)),
    ),
    element("span", { class: "gloss", lang, dir: "auto" }, sense.gloss || "A rare sense, which the full wordnet describes."),
  );
}

function facts({ sense, clues }, lang, languageNames, textAt) {
  const list = (words) => words.slice(0, WORDS_SHOWN).map(spaced).join(", ");
  const rows = [
    ["Clues here", lang, clues.map((span) => element("span", { class: "clue" }, textAt(...span)))],
    ["Often near", "hi", list(sense.clues)],
    ["Example", lang, sense.examples[0] ?? ""],
    // The core holds only ambiguous words, so its synonyms are mostly far-fetched ones.
    ["Synonyms", lang, sense.wordnet === "core" ? "" : list(sense.lemmas.filter((lemma) => lemma !== sense.lemma))],
  ];
  const others = Object.entries(sense.translations).map(([code, words]) => [languageNames[code] ?? code, code, list(words)]);
  const translations = element("details", { class: "translations" }, element("summary", {}, "In other languages"), definitions(others));
  return element("div", { class: "facts" }, definitions(rows), others.length > 0 && translations);
}

function definitions(rows) {
  const filled = rows.filter(([, , content]) => content.length);
  return element("dl", {}, filled.flatMap(([name, lang, content]) => [element("dt", {}, name), element("dd", { lang, dir: "auto" }, content)]));
}

const spaced = (lemma) => lemma.replaceAll("_", " ");
