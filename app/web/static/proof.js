// A proof as a graph: facts lead to axioms, and axioms to what follows. Each axiom opens to its source.

import { el, set, svg } from "./dom.js";

const ORIGINS = { scene: "scene", class: "its class", absence: "nothing says otherwise", supposition: "supposed", answer: "answered", observation: "seen", measure: "worked out" };

/** A source that quotes a manual reads `"The sentence." (where, and who approved it)`. */
export function drawSource(source) {
  const [, quote, place] = source.match(/^"(.*)" \((.*)\)$/s) ?? [];
  return quote ? [el("blockquote", quote), el("p.source", place)] : el("p.source", `Source: ${source}`);
}

export function drawProof({ proof, hazard, level }) {
  const given = [...proof.facts, ...proof.changed];
  const supposed = proof.supposing.map((text) => el("p.muted", `Supposing: ${text}`));
  if (!given.length && !proof.axioms.length) return supposed;
  const facts = given.map(({ text, origin, step }) => el(`li.node.${origin}`, el("span", text), el("small", ORIGINS[origin] ?? `step ${step}`)));
  const axioms = proof.axioms.map(({ text, source }, i) => {
    const node = el("details", el("summary.code", text), drawSource(source));
    node.open = i === proof.axioms.length - 1;
    return node;
  });
  const name = hazard && hazard !== "RequiredRule" && set(el("a", hazard), { href: `#axioms/${encodeURIComponent(hazard)}` });
  const end = el(`div.node.end.${level}`, name || proof.violation);
  const rule = axioms.length > 0 && el("div.node.axioms", axioms);
  const column = (title, content) => el("div.column", el("h3", title), content);
  const edges = svg("svg", { "aria-hidden": true });
  const graph = el("div.graph", edges, facts.length > 0 && column("Facts", el("ul", facts)), rule && column("Axioms", rule), column("Follows", end));
  const links = [...facts.map((fact) => [fact, rule || end]), ...(rule ? [[rule, end]] : [])];
  const watcher = new ResizeObserver(() => (graph.isConnected ? connect(edges, links) : watcher.disconnect()));
  for (const node of [graph, rule || end]) watcher.observe(node);
  return [supposed, graph];
}

function connect(edges, links) {
  const frame = edges.getBoundingClientRect();
  const paths = links.map((ends) => {
    const [from, to] = ends.map((node) => node.getBoundingClientRect());
    const [y, v] = [from, to].map((box) => box.top + box.height / 2 - frame.top);
    // Side by side, an edge crosses the gap. Stacked, it runs down the left margin.
    const beside = to.left > from.right;
    const [x, u] = [(beside ? from.right : from.left) - frame.left, to.left - frame.left];
    const bend = beside ? (x + u) / 2 : 0;
    return svg("path", { d: `M${x} ${y}C${bend} ${y} ${bend} ${v} ${u - 6} ${v}H${u}m-5 -4l5 4l-5 4` });
  });
  edges.replaceChildren(...paths);
}
