// One candidate or gap, with all that a decision rests on.

import * as api from "./api.js";
import { capital, el, fill } from "./dom.js";
import { gapState } from "./queue.js";

// Someone who is only passing by should not set the reasoner or the PDF renderer to work.
const DWELL_MS = 200;
const ORIGINS = {
  import: "From an imported file",
  incident: "From an incident",
  judge: "From a judge's finding",
  question: "From a repeated question",
};

const section = (name, title, ...children) => el(`section.${name}`, el("h2", title), children);
const list = (lines) => el("ul", lines.map((line) => el("li", line)));
const verdict = (name) => el(`span.verdict.${name.toLowerCase()}`, name);
const place = ({ title, page, section: heading }) =>
  [`${title}, page ${page}`, heading !== title && heading].filter(Boolean).join(" · ");
const later = (node, work) => setTimeout(() => node.isConnected && work(), DWELL_MS);

function callout(tone, title, lines) {
  return lines.length > 0 && el(`div.callout.${tone}`, el("b", title), list(lines));
}

function scrolling(name, label, ...children) {
  const node = el(name, ...children);
  node.tabIndex = 0;
  node.setAttribute("role", "group");
  node.setAttribute("aria-label", label);
  return node;
}

export function drawCandidate(parent, shown) {
  const decided = shown.status !== "pending" && shown.decided_by && el("span", "by ", el("bdi", shown.decided_by));
  fill(
    parent,
    el(
      "header",
      el(
        "p.meta",
        el("span.number", `#${shown.id}`),
        el(`span.badge.${shown.status}`, shown.status),
        decided,
        shown.severity && el("span", `Severity ${shown.severity}`),
        el("span", `Drafted by ${shown.drafter}`),
        el("span", `Revision ${shown.revision}`),
      ),
      el(shown.sentence.length > 130 ? "h1.long" : "h1", shown.sentence),
    ),
    callout("warn", "Flagged", [shown.flag].filter(Boolean)),
    callout("bad", "It cannot be used", shown.faults),
    callout("bad", "It contradicts approved axioms", shown.conflicts),
    callout("warn", "It adds nothing", [shown.entailed].filter(Boolean)),
    callout("warn", "Approving it retires", shown.replaces.map((id) => `#${id}`)),
    el(
      "div.columns",
      el("div", source(shown)),
      el(
        "div",
        shown.notes.length > 0 && section("notes", "The drafter's notes", list(shown.notes)),
        shown.remarks.length > 0 && section("remarks", "To weigh", list(shown.remarks)),
        shown.manchester && section("example", "A plan that it would stop", example(shown.example)),
        shown.faults.length === 0 && section("impact", "Impact on saved plans", impact(shown)),
        shown.manchester && section("axioms", "In Manchester syntax", el("pre.code", shown.manchester.trim())),
        exchange(shown),
        section("history", "History", el("ol", shown.history.map(event))),
      ),
    ),
  );
  const mark = parent.querySelector(".paper mark");
  const paper = mark?.parentElement;
  if (paper) paper.scrollTop = mark.offsetTop - Math.max((paper.clientHeight - mark.offsetHeight) / 2, 16);
}

function source({ id, quote, page, origin, grounds }) {
  if (!quote) return section("quote", ORIGINS[origin] ?? "Grounds", el("div.paper", grounds));
  const { before, exact, after } = page ?? { before: quote.prefix, exact: quote.exact, after: quote.suffix };
  const text = scrolling("div.paper", "The page's text", before, el("mark", exact), after);
  return section("quote", "The manual says", el("p.place", place(quote)), text, picture(id, quote.page));
}

let shownPicture = "";

function picture(id, page) {
  const figure = el("figure");
  later(figure, async () => {
    try {
      const png = await api.picture(id);
      if (!png.size) return;
      const image = Object.assign(new Image(), { alt: `Page ${page}, with the quote highlighted` });
      URL.revokeObjectURL(shownPicture);
      image.src = shownPicture = URL.createObjectURL(png);
      const link = { href: image.src, target: "_blank", title: "Open at full size" };
      fill(figure, Object.assign(el("a", image), link));
    } catch (error) {
      fill(figure, el("p.muted", `The page's picture cannot be shown. ${capital(error.message)}`));
    }
  });
  return figure;
}

function example(found) {
  if (!found) return el("p.muted", "None was found, so read the sentence and the axioms with more care.");
  const objects = Object.entries(found.scene.objects ?? {}).map(([id, facts]) => {
    const said = Object.entries(facts ?? {}).map(([name, value]) => `${name}: ${plain(value)}`);
    return said.length ? `${id} (${said.join(", ")})` : id;
  });
  return [
    el("ol.steps", found.steps.map((step) => el("li", step))),
    el("p", "Without it ", verdict(found.before), " and with it ", verdict("UNSAFE")),
    objects.length > 0 && el("p.muted", `In a scene with ${objects.join("; ")}.`),
  ];
}

const plain = (value) => (typeof value === "object" ? JSON.stringify(value) : value);

function impact({ id }) {
  const node = el("div", el("p.muted", "Checking…"));
  node.setAttribute("aria-live", "polite");
  later(node, async () => {
    try {
      const { plans, changes } = await api.impact(id);
      if (!plans) return fill(node, el("p.muted", "No plan is saved. Add one with ", el("code", "planvet review save-plan"), "."));
      const rows = changes.map((change) =>
        el("li", el("bdi", change.plan), el("span", verdict(change.before), " → ", verdict(change.after))),
      );
      const total = `Saved plans that change verdict: ${changes.length} of ${plans}.`;
      fill(node, el("p", total), el("ul.changes", rows));
    } catch (error) {
      fill(node, el("p.callout.bad", `The impact is not known. ${capital(error.message)}`));
    }
  });
  return node;
}

function exchange({ prompt, reply }) {
  const part = (title, words) => words && [el("h3", title), scrolling("pre.code.raw", title, words)];
  const summary = el("summary", "The drafter's prompt and raw reply ", el("kbd", "p"));
  return (prompt || reply) && el("details.exchange", summary, part("Prompt", prompt), part("Reply", reply));
}

function when(at) {
  const date = new Date(at);
  return Number.isNaN(date.valueOf()) ? at : date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
}

function event({ action, by, at, reason }) {
  const what = el("span", el("b", capital(action)), " by ", el("bdi", by));
  return el("li", what, el("time.muted", when(at)), reason && el("p", reason));
}

function filler({ id, status, sentence }) {
  const link = Object.assign(el("a", `#${id}`), { href: `#${id}` });
  return el("li", link, " ", el(`span.badge.${status}`, status), " ", sentence);
}

/** `fillers` are the rows of the candidates that fill it. */
export function drawGap(parent, gap, fillers) {
  const filled = gap.filled_by.length > 0;
  const advice = filled ? "If the warning says more than this, add another candidate." : "Say the warning again in plain words.";
  const { prefix, exact, suffix } = gap.quote;
  const text = el("div.paper", prefix && `…${prefix}`, el("mark", exact), suffix && `${suffix}…`);
  fill(
    parent,
    el(
      "header",
      el("p.meta", el("span.number", gap.id), el("span.badge", gapState(gap)), el("span", `Read by ${gap.drafter}`)),
      el("h1", filled ? "This gap has been filled." : "This warning yielded no candidate."),
    ),
    el(
      "div.columns",
      el("div", section("quote", "The manual says", el("p.place", place(gap.quote)), text)),
      el(
        "div",
        filled && section("fillers", "Filled by", el("ul", fillers.map(filler))),
        section("why", filled ? "Why it was a gap" : "Why", el("p", capital(gap.reason))),
        section("advice", "To fill it", el("p", advice, " Press ", el("kbd", "f"), ".")),
        exchange(gap),
      ),
    ),
  );
}

export function drawEmpty(parent, title, ...advice) {
  fill(parent, el("div.empty", el("h1", title), el("p.muted", advice)));
}
