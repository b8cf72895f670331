// The tabs, and the list of candidates or gaps under the chosen one.

import { button, byId, capital, el, fill } from "./dom.js";

export const TABS = ["pending", "deferred", "approved", "flagged", "rejected", "retired", "gaps"];
const GAPS = {
  unread: "Not understood",
  covered: "Already covered",
  uncovered: "No longer covered",
  faulty: "Refused by the checks",
  failed: "Drafting failed",
};

export const gapState = (gap) => (gap.filled_by.length ? "Filled" : GAPS[gap.kind]);

/** Gaps in the shape of rows. The filled ones come last, and stay so that they can be given another candidate. */
export function gapRows(gaps) {
  const rows = gaps.map((gap) => {
    const { title, page, exact } = gap.quote;
    const filled = gap.filled_by.length > 0;
    return { id: gap.id, gap, filled, status: "gaps", sentence: exact, source: `${title}, p. ${page}`, words: gap.reason };
  });
  return rows.sort((a, b) => a.filled - b.filled);
}

// A flag asks for another look, which a rejected or retired candidate has had.
const needsLook = (row) => Boolean(row.flag) && row.status !== "rejected" && row.status !== "retired";
const inTab = (row, tab) => (tab === "flagged" ? needsLook(row) : row.status === tab);

export function matching(rows, tab) {
  const words = byId("search").value.toLowerCase().split(/\s+/);
  return rows.filter((row) => {
    const label = row.gap ? `${row.id} ${gapState(row.gap)}` : `#${row.id} ${row.severity}`;
    const all = [label, row.sentence, row.source, row.words].join(" ").toLowerCase();
    return inTab(row, tab) && words.every((word) => all.includes(word));
  });
}

export function drawTabs(rows, chosen, choose) {
  const tabs = TABS.map((tab, index) => {
    const count = rows.filter((row) => inTab(row, tab) && !row.filled).length;
    const urgent = tab === "flagged" && count ? ".urgent" : "";
    const node = button("button.tab", () => choose(tab), capital(tab), " ", el(`span.count${urgent}`, count));
    node.setAttribute("aria-keyshortcuts", index + 1);
    node.setAttribute("aria-current", tab === chosen);
    return node;
  });
  redraw(byId("tabs"), tabs);
}

export function drawRows(rows, chosen, choose) {
  const items = rows.map((row) => {
    const label = el("span.number", row.gap ? `${row.id} · ${gapState(row.gap)}` : `#${row.id}`);
    const meta = el("span.meta", label, el("span.source", row.source), row.flag && el("span.badge.flagged", "flagged"));
    const node = button("button.row", () => choose(row), el("span.sentence", row.sentence), meta);
    node.setAttribute("aria-current", row.id === chosen);
    // One stop for the whole list, so that Tab reaches the candidate. j and k move within it.
    node.tabIndex = row.id === chosen ? 0 : -1;
    return el("li", node);
  });
  redraw(byId("rows"), items);
}

function redraw(parent, children) {
  const hadFocus = parent.contains(document.activeElement);
  const current = fill(parent, children).querySelector("[aria-current=true]");
  current?.scrollIntoView({ block: "nearest", inline: "nearest" });
  if (hadFocus) current?.focus();
}
