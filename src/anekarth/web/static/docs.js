/** The OpenAPI document as a page, with a form that tries each route. */

import { byId, element } from "./dom.js";

const JSON_TYPE = "application/json";

/** A schema in a few words, with links to the named ones. */
function typeOf(schema) {
  const joined = (parts, separator) => parts.flatMap((part, place) => [place ? separator : "", ...typeOf(part)]);
  if (schema.$ref) {
    const name = schema.$ref.split("/").at(-1);
    return [element("a", { href: `#${name}` }, name)];
  }
  if (schema.anyOf) return joined(schema.anyOf, " or ");
  if (schema.enum) return [schema.enum.map((value) => JSON.stringify(value)).join(" or ")];
  if (schema.prefixItems) return ["[", ...joined(schema.prefixItems, ", "), "]"];
  if (schema.items) return ["list of ", ...typeOf(schema.items)];
  if (schema.additionalProperties) return ["map of ", ...typeOf(schema.additionalProperties)];
  return [schema.type];
}

function parameterRow({ name, description, schema }) {
  const input = element("input", { type: "text", name, placeholder: schema.default ?? "", value: schema.examples?.[0] ?? "" });
  return element("label", { class: "row" }, element("code", {}, name), input, element("span", {}, description));
}

function route(path, method, { description, parameters = [], requestBody, responses }) {
  const taken = requestBody?.content[JSON_TYPE];
  const body = taken && element("textarea", { rows: 2, "aria-label": "Body" }, JSON.stringify(taken.example));
  const output = element("pre", { tabindex: 0 });
  const answers = Object.entries(responses).map(([status, { content, description, headers = {} }]) => {
    const notes = Object.entries(headers).map(([name, header]) => ` Header ${name}: ${header.description}`);
    return element("div", {}, `${status} `, typeOf(content[JSON_TYPE].schema), `: ${description}`, notes);
  });
  const form = element(
    "form",
    { class: "card" },
    element("h2", {}, `${method} ${path}`),
    element("p", {}, description),
    parameters.map(parameterRow),
    taken && element("div", { class: "muted" }, "Body: ", typeOf(taken.schema), body),
    element("p", { class: "muted" }, answers),
    element("button", { class: "primary" }, "Send"),
    output,
  );
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    const query = new URLSearchParams([...new FormData(form)].filter(([, value]) => value));
    try {
      const response = await fetch(`.${path}?${query}`, { method, body: body?.value, headers: { "Content-Type": JSON_TYPE } });
      output.textContent = `${response.status}\n${JSON.stringify(await response.json(), null, 2)}`;
    } catch (error) {
      output.textContent = error.message;
    }
  });
  return form;
}

function definition([name, { description, properties, required = [] }]) {
  const rows = Object.entries(properties).map(([key, schema]) =>
    element("div", { class: "row field" }, element("code", {}, key), element("span", { class: "muted" }, typeOf(schema), !required.includes(key) && " (optional)")),
  );
  return element("section", { class: "card", id: name }, element("h3", {}, name), description && element("p", {}, description), rows);
}

const api = await (await fetch("openapi.json")).json();
byId("reference").append(
  element("p", {}, api.info.description),
  ...Object.entries(api.paths).flatMap(([path, methods]) => Object.entries(methods).map(([method, about]) => route(path, method.toUpperCase(), about))),
  ...Object.entries(api.components.schemas).map(definition),
);
