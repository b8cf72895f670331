// The benchmark figures, and the cost ledger.

import * as api from "./api.js";
import { byId, el, fill, set } from "./dom.js";

const scrolling = (table) => set(el("div.scrolling", table), { tabindex: 0 });

function drawNode(node) {
  if (typeof node === "string") return node;
  const [tag, ...children] = node;
  const drawn = el(tag, children.map(drawNode));
  return tag === "table" ? scrolling(drawn) : drawn;
}

export async function showBenchmarks() {
  const { page } = await api.call("/api/console/benchmarks");
  fill(byId("page-benchmarks"), page.map(drawNode));
}

const number = (value) => (value === null ? "unknown" : value.toLocaleString("en", { maximumFractionDigits: 4 }));
const spent = (call) => [call.tokens_in, call.tokens_out, call.cost, Math.round(call.seconds * 10) / 10].map(number);
const SPENT = ["tokens in", "tokens out", "cost", "seconds"];

function table(title, head, rows) {
  const row = (tag, cells) => el("tr", cells.map((cell) => el(tag, cell)));
  return [el("h2", title), scrolling(el("table", el("thead", row("th", head)), el("tbody", rows.map((cells) => row("td", cells)))))];
}

export async function showCosts() {
  const { day, caps, total, by_model, by_layer, calls } = await api.call("/api/ledger");
  const used = { calls: total.calls, tokens: total.tokens_in + total.tokens_out, cost: total.cost };
  const tiles = Object.entries(used).map(([name, value]) => {
    const bar = caps[name] !== null && set(el("progress"), { max: caps[name] || 1, value: caps[name] ? (value ?? 0) : 1, "aria-label": name });
    return el("div.card", el("small", name), el("b", number(value)), el("small", bar ? `of ${number(caps[name])} a day` : "no cap"), bar);
  });
  const grouped = (title, name, groups) =>
    table(title, [name, "calls", "failed", ...SPENT], Object.entries(groups).map(([key, sum]) => [key, sum.calls, sum.failed, ...spent(sum)]));
  const latest = calls.toReversed().map((call) => [call.model, call.layer, call.outcome, ...spent(call)]);
  const tables = calls.length
    ? [grouped("By model", "model", by_model), grouped("By role", "role", by_layer), table("Latest calls", ["model", "role", "outcome", ...SPENT], latest)]
    : el("p", "No model has been asked today. Proofs and repairs need none.");
  fill(byId("page-costs"), el("h1", "Model costs"), el("p.muted", `For ${day}. The budget starts again at midnight UTC.`), el("div.tiles", tiles), tables);
}
