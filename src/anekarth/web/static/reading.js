/** The tagged text. The server's offsets count code points, so the text is cut as an array of them. */

import { element } from "./dom.js";

const UNSURE = 0.6;
const LETTERS = /([\p{L}\p{N}][\p{L}\p{M}\p{N}\p{Join_Control}]*)/u;
const STEPS = { ArrowRight: 1, ArrowLeft: -1, Home: -Infinity, End: Infinity };

export class Reading {
  #letters = [];
  /** Each word or run of letters on show: its start, end and element. */
  #spans = [];
  #words = [];

  constructor(box, onChoose) {
    this.box = box;
    this.onChoose = onChoose;
    box.addEventListener("click", (event) => this.#choose(event.target));
    box.addEventListener("keydown", (event) => this.#press(event));
  }

  show({ text, words }, lang, direction) {
    this.#letters = Array.from(text);
    this.#spans = [];
    this.#words = words.map((word) => ({ ...word, node: wordElement(word) }));
    const content = document.createDocumentFragment();
    let done = 0;
    for (const word of this.#words) {
      this.#appendPlain(content, done, word.start);
      content.append(word.node);
      this.#spans.push(word);
      done = word.end;
    }
    this.#appendPlain(content, done, this.#letters.length);
    this.box.lang = lang;
    this.box.dir = direction;
    this.box.replaceChildren(content);
    this.select(null);
  }

  /** One word is the tab stop, and the arrow keys reach the others. */
  select(start) {
    const stop = this.#words.find((word) => word.start === start) ?? this.#words[0];
    for (const word of this.#words) {
      word.node.setAttribute("aria-pressed", word.start === start);
      word.node.tabIndex = word === stop ? 0 : -1;
    }
    this.highlight([]);
  }

  highlight(clues) {
    for (const { start, end, node } of this.#spans) {
      node.classList.toggle("clue", clues.some(([from, to]) => from < end && start < to));
    }
  }

  slice(start, end) {
    return this.#letters.slice(start, end).join("");
  }

  /** An untagged word can still be a clue, so each has its own element. */
  #appendPlain(content, start, end) {
    this.slice(start, end).split(LETTERS).forEach((piece, place) => {
      const node = place % 2 ? element("span", {}, piece) : piece;
      const length = Array.from(piece).length;
      if (place % 2) this.#spans.push({ start, end: start + length, node });
      content.append(node);
      start += length;
    });
  }

  #choose(target) {
    const word = this.#words.find(({ node }) => node.contains(target));
    if (word) this.onChoose(word);
  }

  #press(event) {
    const place = this.#words.findIndex(({ node }) => node === event.target);
    if (place < 0 || event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in STEPS) {
      const isMirrored = event.key.startsWith("Arrow") && this.box.dir === "rtl";
      const next = place + STEPS[event.key] * (isMirrored ? -1 : 1);
      const word = this.#words[Math.max(0, Math.min(next, this.#words.length - 1))];
      word.node.focus();
      this.onChoose(word);
    } else if (event.key === "Enter" || event.key === " ") {
      this.onChoose(this.#words[place]);
    } else {
      return;
    }
    event.preventDefault();
  }
}

export const isAmbiguous = (word) => word.senses.length > 1;

function wordElement(word) {
  const node = element("span", { class: "word", role: "button" }, element("span", {}, word.text));
  if (isAmbiguous(word) && word.english) node.dataset.hint = word.english.split(", ")[0];
  node.classList.toggle("ambiguous", isAmbiguous(word));
  node.classList.toggle("unsure", word.confidence < UNSURE);
  return node;
}
