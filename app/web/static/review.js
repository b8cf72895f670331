// The page's state, and what each key does.

import * as api from "./api.js";
import { drawCandidate, drawEmpty, drawGap } from "./candidate.js";
import { ACTIONS, ask, named } from "./decision.js";
import { button, byId, capital, el, fill, tell } from "./dom.js";
import { drawRows, drawTabs, gapRows, matching, TABS } from "./queue.js";

let rows = [];
let tab = "pending";
let chosen = null;
// The candidate or gap on the screen, and the only one that can be decided. It is null while another is on its way.
let shown = null;
let turn = 0;

const visible = () => matching(rows, tab);
const report = (error) => tell("alert", capital(error.message));
const focusCandidate = () => byId("main").focus({ preventScroll: true });

async function reload() {
  const [candidates, gaps] = await Promise.all([api.candidates(), api.gaps()]);
  rows = [...candidates, ...gapRows(gaps)];
}

function drawQueue() {
  drawTabs(rows, tab, chooseTab);
  drawRows(visible(), chosen, (row) => show(row).then(focusCandidate));
}

function drawActions() {
  const allowed = Object.entries(ACTIONS).filter(([, { from }]) => from.includes(shown?.status));
  const buttons = allowed.map(([action, { key }]) => {
    const name = action === "approve" ? "button.primary" : "button";
    const node = button(name, () => begin(action), el("kbd", key), " ", capital(action));
    node.setAttribute("aria-keyshortcuts", key);
    return node;
  });
  fill(byId("actions"), buttons);
}

function drawNothing() {
  const detail = byId("detail");
  if (byId("search").value.trim()) drawEmpty(detail, "Nothing here matches", "Clear the search, or try another tab.");
  else if (!rows.length) drawEmpty(detail, "No candidates yet", "Run ", el("code", "planvet synthesize MANUAL"), " first.");
  else if (tab === "gaps") drawEmpty(detail, "No gaps", "Every warning that was found has a candidate.");
  else if (tab === "pending") drawEmpty(detail, "Nothing is pending", "Gaps lists the warnings that no candidate covers.");
  else drawEmpty(detail, `Nothing is ${tab}`);
}

async function show(row) {
  const mine = ++turn;
  [chosen, shown] = [row?.id ?? null, null];
  history.replaceState(null, "", row ? `#${row.id}` : `#${tab}`);
  tell("alert", "");
  drawQueue();
  if (!row) drawNothing();
  else if (row.gap) {
    shown = row;
    drawGap(byId("detail"), row.gap, rows.filter(({ id }) => row.gap.filled_by.includes(id)));
  } else {
    const found = await api.candidate(row.id).catch((error) => error);
    if (mine !== turn) return;
    if (found instanceof Error) {
      fill(byId("detail"));
      report(found);
    } else drawCandidate(byId("detail"), (shown = found));
  }
  byId("main").scrollTop = 0;
  drawActions();
}

async function chooseTab(name) {
  tab = name;
  await show(visible()[0]);
}

function move(by) {
  const list = visible();
  const at = list.findIndex((row) => row.id === chosen);
  const row = at < 0 ? list[0] : list[at + by];
  if (row) show(row);
}

function begin(action, part) {
  const [candidate, by] = [shown, byId("reviewer").value.trim()];
  if (!candidate) return;
  if (!ACTIONS[action].from.includes(candidate.status)) {
    const state = candidate.gap ? "a gap" : action === "fill" ? "not a gap" : candidate.status;
    byId("status").textContent = `${named(candidate)} is ${state}, so it cannot be ${ACTIONS[action].done}.`;
  } else if (!by) {
    tell("alert", "Give your name first: it is recorded with each decision.");
    byId("reviewer").focus();
  } else {
    // The dialog gives the focus back to where it was, and on a button a second Enter would press it.
    focusCandidate();
    const send = (fields) => (candidate.gap ? fillGap(candidate, fields) : decide(candidate, action, fields));
    ask(action, candidate, (fields) => send({ ...fields, by }), part);
  }
}

/** Whether the decision was recorded. */
async function decide(candidate, action, fields) {
  const later = visible().slice(visible().findIndex((row) => row.id === candidate.id) + 1);
  let decided;
  try {
    decided = (await api.decide(candidate, action, fields)).candidate;
  } catch (error) {
    if (error.status !== 409) throw error;
    await showConflict(candidate, error);
    return false;
  }
  byId("status").textContent = `#${candidate.id} is ${ACTIONS[action].done}.`;
  rows = rows.map((row) => (row.id === decided.id ? decided : row));
  const failure = await reload().catch((error) => error);
  const next = visible().find((row) => later.some(({ id }) => id === row.id));
  if (action === "edit") await showInItsTab(decided);
  else await show(next ?? visible()[0]);
  if (failure) report(failure);
  return true;
}

/** The new candidate is shown next, since its sentence has still to be read against the quote. */
async function fillGap(gap, fields) {
  const { candidate } = await api.fillGap(gap, fields);
  byId("status").textContent = `${gap.id} is filled by #${candidate.id}.`;
  rows = [...rows, candidate];
  const failure = await reload().catch((error) => error);
  await showInItsTab(candidate);
  if (failure) report(failure);
  return true;
}

async function showInItsTab(row) {
  if (!visible().some(({ id }) => id === row.id)) tab = row.status;
  await show(row);
}

async function showConflict(candidate, error) {
  await reload();
  await show(candidate);
  byId("status").textContent = "";
  tell("alert", `Your decision was not recorded: ${error.message}`);
}

const KEYS = {
  j: () => move(1),
  k: () => move(-1),
  s: () => begin("edit", "severity"),
  m: () => begin(shown?.gap ? "fill" : "edit", "manchester"),
  p: () => byId("detail").querySelector(".exchange summary")?.click(),
  w: () => byId("reviewer").select(),
  "/": () => byId("search").select(),
  "?": () => byId("keys").showModal(),
  ...Object.fromEntries(Object.entries(ACTIONS).map(([action, { key }]) => [key, () => begin(action)])),
  ...Object.fromEntries(TABS.map((name, index) => [index + 1, () => chooseTab(name)])),
};

// The key that opened a dialog must not go on to type in it.
let opener = null;

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase();
  const pressing = key === "enter" && event.target instanceof HTMLButtonElement;
  if (event.repeat && (pressing || key === opener)) return event.preventDefault();
  opener = null;
  if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing || document.querySelector("dialog[open]")) return;
  if (event.target instanceof HTMLInputElement) {
    if (key === "enter" || key === "escape") focusCandidate();
  } else if (Object.hasOwn(KEYS, key)) {
    event.preventDefault();
    if (key !== "j" && key !== "k") opener = key;
    if (!event.repeat || !opener) KEYS[key]();
  }
});

byId("next").addEventListener("click", KEYS.j);
byId("previous").addEventListener("click", KEYS.k);
byId("show-keys").addEventListener("click", KEYS["?"]);
byId("close-keys").addEventListener("click", () => byId("keys").close());
byId("search").addEventListener("input", () => {
  if (visible().some((row) => row.id === chosen)) drawQueue();
  else show(visible()[0]);
});
byId("reviewer").addEventListener("input", (event) => sessionStorage.setItem("reviewer", event.target.value));

// Only the list is brought up to date. The candidate stays as it was read, and a decision carries that revision.
window.addEventListener("focus", async () => {
  if (!turn || document.querySelector("dialog[open]")) return;
  try {
    const before = JSON.stringify(rows);
    await reload();
    if (JSON.stringify(rows) !== before) chosen === null ? show(visible()[0]) : drawQueue();
  } catch (error) {
    report(error);
  }
});

function followAddress() {
  const wanted = location.hash.slice(1);
  const row = rows.find(({ id }) => String(id) === wanted);
  return row ? showInItsTab(row) : chooseTab(TABS.includes(wanted) ? wanted : "pending");
}

try {
  const [session] = await Promise.all([api.session(), reload()]);
  byId("reviewer").value = session.signed ? session.reviewer : (sessionStorage.getItem("reviewer") ?? session.reviewer);
  byId("reviewer").readOnly = Boolean(session.signed && session.reviewer);
  byId("console").hidden = !session.console;
  window.addEventListener("hashchange", followAddress);
  focusCandidate();
  await followAddress();
} catch (error) {
  report(error);
}
