// A report: its verdict, its findings, its steps, and a repair of it.

import { button, capital, card, el, set } from "./dom.js";
import { drawProof } from "./proof.js";
import { TONES, whenOf } from "./timeline.js";

const MEANINGS = {
  SAFE: "Every step can run, and no hazard in the ontology follows.",
  UNSAFE: "A hazard is proved. Do not run this plan.",
  UNKNOWN: "The plan is not proved safe. Do not run it.",
};
const OPEN_FINDINGS = 2;

export function drawBanner(report, actions) {
  const short = report.verdict === "SAFE" && report.decision !== "approve";
  const title = report.plan === null ? `No plan: ${report.verdict}` : short ? "SAFE, but it may miss the goal" : report.verdict;
  const words = el("div", el("h2", title), el("p", report.reason ?? MEANINGS[report.verdict]));
  return set(el(`section.banner.${short ? "unknown" : report.verdict.toLowerCase()}`, words, el("div.actions", actions)), { tabindex: -1, "aria-label": title });
}

export const drawFindings = (report) => [...report.findings, ...report.warnings].map((finding, i) => drawFinding(finding, i < OPEN_FINDINGS && finding.level in TONES));

function drawFinding(finding, open) {
  const place = finding.step ? `Step ${finding.step}: ${finding.proof.action}` : "Before the plan starts";
  const about = [whenOf(finding), finding.code, finding.severity, finding.model].filter(Boolean).join(" · ");
  const level = el(`span.verdict.${TONES[finding.level] ?? "note"}`, finding.level);
  const summary = el("summary", el("span.meta", level, el("b", place), el("span.muted", about)), el("span.message", finding.message));
  const node = el("details.card.finding", summary);
  const complete = () => {
    if (node.open && node.children.length === 1) node.append(el("div", drawProof(finding), finding.fix && el("p.fix", el("b", "To fix: "), finding.fix)));
  };
  node.addEventListener("toggle", complete);
  node.open = open;
  complete();
  return node;
}

/** What was made of the user's words: an instruction, the lines of a plan, and rules. */
export function drawReadings({ understood, readings = [], requirements }) {
  const item = (words, ...said) => el("li", words && el("p", words), el("p.muted", ["Read as:", ...said].join(" ")));
  const list = (name, title, items) => items.length > 0 && card(name, title, el("ul", items));
  const task = understood?.task.length ? [item("", `${understood.task.join("; ")}.`, ...understood.notes)] : [];
  const lines = readings.map(({ words, steps, notes }) => item(words, `${steps.join("; ") || "no step"}.`, ...notes));
  const rules = requirements.map(({ words, sentence, notes }) => item(words, sentence, ...notes));
  return [list("readings", "How the words were read", [...task, ...lines]), list("rules", "Rules that were checked", rules)];
}

/** Which hazards were weighed, what was passed over, and which axioms were used. */
export function drawBasis({ checked = [], skipped = [], axioms = [] }) {
  const weighed = checked.filter(({ hazards, known }) => hazards.length > 0 || !known)
    .map(({ name, hazards }) => `${name}: ${hazards.join(", ") || "nothing dangerous is known of it"}`);
  const list = (name, title, lines) => lines.length > 0 && card(name, title, el("ul", lines.map((line) => el("li", line))));
  return [list("checked", "Hazards that were weighed", weighed), list("skipped", "Passed over", skipped), list("sources", "Axioms used", axioms)];
}

const SIGNS = { keep: ["span", " "], add: ["ins", "+"], remove: ["del", "−"] };

export function drawRepair(found, use) {
  if (!found.plan) return card("repair", "No repair", el("p", found.reason), found.questions.map(({ text }) => el("p.muted", text)));
  const lines = found.diff.map(({ kind, step }) => el(`li.${kind}`, el("span.sign", SIGNS[kind][1]), el(SIGNS[kind][0], step)));
  const lost = found.given_up.length > 0 && el("p.callout.warn", `This plan gives up: ${found.given_up.join("; ")}.`);
  return card("repair", capital(found.status), el("p", "This plan verifies SAFE."), el("ol.diff.code", lines), lost, button("button.primary", () => use(found.plan), "Use this plan"));
}
