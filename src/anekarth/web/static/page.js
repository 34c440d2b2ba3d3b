/** The page's state is the address's fragment, which browsers never send: lang, method, text and at. */

import { call } from "./api.js";
import { byId, element } from "./dom.js";
import { EXAMPLES } from "./examples.js";
import { Reading, isAmbiguous } from "./reading.js";
import { picture, senseList } from "./senses.js";

const TYPING_PAUSE_MS = 500;
const PATIENCE_MS = 1500;
const LONGEST_LINK = 100_000;

const fields = { lang: byId("lang"), method: byId("method"), text: byId("text") };
const panels = [byId("senses"), byId("why")];
const reading = new Reading(byId("reading"), (word) => attempt(() => choose(word)));
let info, typing;
/** What the text on show was tagged with. The fields may have moved on. */
let shown;
let request = new AbortController();

async function start() {
  info = (await call("info")).answer;
  const byName = info.languages.toSorted((one, other) => one.name.localeCompare(other.name));
  fields.lang.append(...byName.map(({ code, name }) => element("option", { value: code }, name)));
  fields.method.append(...info.methods.map(({ name, summary }) => element("option", { value: name, title: summary }, name)));

  byId("form").addEventListener("submit", (event) => {
    event.preventDefault();
    attempt(tag);
  });
  fields.text.addEventListener("input", tagAfterPause);
  fields.text.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && (event.ctrlKey || event.metaKey)) attempt(tag);
  });
  fields.method.addEventListener("change", () => attempt(() => tag(shown?.at)));
  fields.lang.addEventListener("change", () => attempt(changeLanguage));
  byId("share").addEventListener("click", share);
  addEventListener("hashchange", () => attempt(followLink));
  await followLink();
}

async function followLink() {
  const given = new URLSearchParams(location.hash.slice(1));
  const wanted = { lang: given.get("lang") ?? info.language, method: given.get("method") ?? info.methods[0].name };
  // A link may name what the lists lack: a method with options, or a language that the server will refuse.
  for (const [name, value] of Object.entries(wanted)) {
    if (![...fields[name].options].some((option) => option.value === value)) fields[name].append(element("option", {}, value));
    fields[name].value = value;
  }
  listExamples();
  if (!given.has("text")) return showExample(examples()[0]);
  fields.text.value = given.get("text");
  await tag(Number(given.get("at") ?? NaN));
}

const direction = (lang) => (info.languages.some(({ code, script }) => code === lang && script === "Arabic") ? "rtl" : "ltr");
const examples = () => (Object.hasOwn(EXAMPLES, fields.lang.value) ? EXAMPLES[fields.lang.value] : []);

function listExamples() {
  const buttons = examples().map((example) => {
    const button = element("button", { type: "button", lang: fields.lang.value }, example[0]);
    button.addEventListener("click", () => attempt(() => showExample(example)));
    return button;
  });
  byId("examples").replaceChildren(buttons.length ? element("span", { class: "muted" }, "Try") : "", ...buttons);
  fields.text.lang = fields.lang.value;
}

function showExample([word, text] = ["", ""]) {
  fields.text.value = text;
  return tag(text.indexOf(word));
}

function changeLanguage() {
  listExamples();
  const isOwnText = fields.text.value && !Object.values(EXAMPLES).flat().some(([, text]) => text === fields.text.value);
  return isOwnText ? tag() : showExample(examples()[0]);
}

function tagAfterPause() {
  clearTimeout(typing);
  const isQuick = info.methods.some(({ name, quick }) => quick && name === fields.method.value);
  if (isQuick) typing = setTimeout(() => attempt(tag), TYPING_PAUSE_MS);
}

/** Tag the text, and choose the word that starts at `at`, if one does. */
async function tag(at) {
  clearTimeout(typing);
  const asked = { lang: fields.lang.value, method: fields.method.value, text: fields.text.value.toWellFormed() };
  const { lang, method, text } = asked;
  const signal = newRequest();
  const waiting = setTimeout(() => signal.aborted || say("Working… A language's first use can take a minute."), PATIENCE_MS);
  byId("result").ariaBusy = true;
  for (const panel of panels) panel.hidden = true;
  try {
    const { answer, note } = await call("tag", { lang, method }, { text }, signal).finally(() => clearTimeout(waiting));
    shown = asked;
    remember();
    reading.show(answer, lang, direction(lang));
    byId("result").hidden = !text.trim();
    byId("result").ariaBusy = false;
    describe(answer, note);
    const word = answer.words.find((word) => word.start === at);
    if (word) attempt(() => choose(word));
  } catch (error) {
    if (!signal.aborted) byId("result").hidden = true;
    throw error;
  }
}

async function choose({ start, end }) {
  if (byId("result").ariaBusy === "true") return;
  const { lang, method, text } = shown;
  shown.at = start;
  remember();
  reading.select(start);
  for (const panel of panels) panel.ariaBusy = true;
  const { answer } = await call("explain", { lang, method, svg: true }, { text, word: { start, end } }, newRequest());
  const view = {
    lang,
    languageNames: Object.fromEntries(info.languages.map(({ code, name }) => [code, name])),
    textAt: (from, to) => reading.slice(from, to),
    onOpen: (clues) => reading.highlight(clues),
  };
  byId("senses").replaceChildren(...senseList(answer, view));
  byId("why").replaceChildren(...picture(answer));
  reading.highlight(answer.candidates[0].clues);
  for (const panel of panels) panel.ariaBusy = panel.hidden = false;
}

function describe({ text, words, wordnet }, note) {
  const count = words.filter(isAmbiguous).length;
  const found = count
    ? `${count} ${count === 1 ? "word has" : "words have"} several meanings. Choose one, by tap, click or arrow keys.`
    : "No word here has several meanings in this wordnet.";
  say(note ?? (text.trim() ? found : ""), Boolean(note));
  const more = wordnet === "core" ? " Run “anekarth install indowordnet” for the full wordnet and 17 more languages." : "";
  const licence = wordnet in info.licences ? ` (licence: ${info.licences[wordnet]})` : "";
  byId("source").textContent = `Wordnet: ${wordnet}${licence}.${more}`;
}

/** Undefined if the text is too long for an address. */
function link() {
  const { href } = new URL(`#${new URLSearchParams(shown)}`, location.href);
  return href.length <= LONGEST_LINK ? href : undefined;
}

function remember() {
  try {
    history.replaceState(null, "", link() ?? "#");
  } catch {
    // Safari throws when this is called often, as it is while an arrow key is held down.
  }
}

async function share() {
  if (!link()) return say("this text is too long for a link", true);
  try {
    await navigator.clipboard.writeText(link());
    say("The link is copied. It holds the text, and opens wherever this server can be reached.");
  } catch {
    say("Copy the link from the address bar: it holds the text.");
  }
}

/** Only the newest request may change the page. */
function newRequest() {
  request.abort();
  request = new AbortController();
  return request.signal;
}

function say(message, isProblem = false) {
  byId("status").textContent = message.charAt(0).toUpperCase() + message.slice(1);
  byId("status").classList.toggle("problem", isProblem);
}

async function attempt(action) {
  try {
    await action();
  } catch (error) {
    if (error.name !== "AbortError") say(error.message, true);
  }
}

attempt(start);
