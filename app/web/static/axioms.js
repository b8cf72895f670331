// The axiom browser.

import * as api from "./api.js";
import { byId, capital, counted, el, fill, tell } from "./dom.js";
import { drawSource } from "./proof.js";

let turn = 0;
let waiting = 0;

function drawEntry({ name, kind, meaning, severity, pack, axioms }, open) {
  const about = [severity, pack].filter(Boolean).join(" · ");
  const head = el("span.meta", el("b", name), el(`span.verdict.${kind === "hazard" ? "unsafe" : "note"}`, kind), el("span.muted", about));
  const cited = axioms.map(({ text, source }) => el("li", el("p.code", text), drawSource(source)));
  const node = el("details.card.entry", el("summary", head, meaning && el("span", meaning)), el("ul", cited));
  node.open = open;
  return node;
}

async function search(offset = 0) {
  const [mine, q, kind] = [++turn, byId("words").value.trim(), byId("entry-kind").value];
  const { total, entries } = await api.call(`/api/axioms?${new URLSearchParams({ q, offset, ...(kind && { kind }) })}`);
  if (mine !== turn) return;
  tell("failure", "");
  if (!offset) fill(byId("entries"));
  byId("entries").append(...entries.map((entry) => drawEntry(entry, total === 1 || entry.name === q)));
  byId("found").textContent = total ? counted(total, "name") : "Nothing has all of these words.";
  byId("more-entries").hidden = offset + entries.length >= total;
}

const again = (offset) => search(offset).catch((error) => tell("failure", capital(error.message)));

byId("words").addEventListener("input", () => {
  clearTimeout(waiting);
  waiting = setTimeout(() => again(0), 150);
});
byId("entry-kind").addEventListener("change", () => again(0));
byId("more-entries").addEventListener("click", () => again(byId("entries").children.length));

export async function showAxioms(name) {
  if (name) [byId("words").value, byId("entry-kind").value] = [decodeURIComponent(name), ""];
  await search();
}
