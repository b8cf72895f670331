// The dialog that every decision goes through. It restates the candidate, and only a fresh Enter or click confirms,
// so neither a held key, a doubled one nor stray typing can decide anything.

import { byId, capital, tell } from "./dom.js";

const OPEN = ["pending", "deferred"];
export const ACTIONS = {
  approve: { key: "a", from: OPEN, done: "approved", effect: "From now on, plans are checked against it." },
  edit: { key: "e", from: [...OPEN, "approved"], done: "edited", effect: "It is checked again, and then waits for approval." },
  reject: { key: "r", from: OPEN, done: "rejected", effect: "It stays in the history, and can be reopened.", why: true },
  defer: { key: "d", from: ["pending"], done: "deferred", effect: "It waits under Deferred, and is not in force." },
  retire: { key: "t", from: ["approved"], done: "retired", effect: "Plans are no longer checked against it.", why: true },
  reopen: { key: "o", from: ["rejected", "retired"], done: "reopened", effect: "It returns to Pending.", why: true },
  fill: { key: "f", from: ["gaps"], done: "filled", effect: "It is checked, cites this quote, and then waits for approval." },
};
const writes = (action) => action === "edit" || action === "fill";
/** A candidate's number, or a gap's id. */
export const named = ({ id, gap }) => (gap ? id : `#${id}`);

const dialog = byId("decision");
const form = byId("decision-form");
const fields = form.elements;
const TYPED = ["words", "severity", "manchester", "reason"];
// What was typed and not sent, so that Esc or a conflict loses nothing.
const unsent = new Map();
let asked = null;
let busy = false;

/** `send(fields)` makes the decision. If it throws, the dialog stays open with the message. */
export function ask(action, shown, send, part = "words") {
  if (busy) return;
  const why = ACTIONS[action].why || (action === "approve" && Boolean(shown.flag));
  asked = { action, send, why, key: `${action} ${shown.id}` };
  byId("decision-title").textContent = `${capital(action)} ${named(shown)}`;
  tell("decision-sentence", shown.gap ? "" : shown.sentence);
  tell("decision-quote", (shown.gap ?? shown).quote?.exact ?? "");
  byId("decision-effect").textContent = effect(action, shown);
  byId("reason-label").textContent = why ? "Reason" : "Reason (optional)";
  byId("editor").hidden = !writes(action);
  // An edit changes one part. A gap's candidate may be given a severity beside its words or its axioms.
  const filling = action === "fill";
  byId("parts-legend").textContent = filling ? "Write it in" : "What to change";
  byId("severity-part").hidden = filling;
  byId("no-severity").hidden = byId("no-severity").disabled = !filling;
  asked.start = { words: "", severity: filling ? "" : shown.severity || "high", manchester: shown.manchester ?? "", reason: "" };
  for (const name of TYPED) fields[name].value = unsent.get(asked.key)?.[name] ?? asked.start[name];
  fields.part.value = part;
  showPart();
  setBusy(false);
  tell("decision-error", "");
  dialog.showModal();
  (writes(action) ? fields[part] : why ? fields.reason : form).focus();
}

function effect(action, { status, flag, replaces, manchester }) {
  if (action === "edit" && status === "approved") return "It stays in force until the edited version is approved.";
  if (action !== "approve") return ACTIONS[action].effect;
  const retired = replaces.length > 0 && `It retires ${replaces.map((id) => `#${id}`).join(", ")}.`;
  return [manchester && ACTIONS.approve.effect, retired, flag && `It is flagged: ${flag}`].filter(Boolean).join(" ");
}

function showPart() {
  const parts = [fields.part.value, asked.action === "fill" && "severity"];
  for (const label of form.querySelectorAll("[data-part]")) label.hidden = !parts.includes(label.dataset.part);
}

function setBusy(now) {
  busy = now;
  form.setAttribute("aria-busy", now);
  byId("confirm-label").textContent = now ? "Checking…" : writes(asked.action) ? "Save" : capital(asked.action);
}

function refuse(message, field) {
  tell("decision-error", capital(message));
  field?.focus();
}

async function confirm() {
  if (busy || !dialog.open) return;
  const { action, send, why, key } = asked;
  const part = fields.part.value;
  const body = { reason: fields.reason.value.trim(), ...(writes(action) && { [part]: fields[part].value }) };
  if (action === "fill" && fields.severity.value) body.severity = fields.severity.value;
  if (why && !body.reason) return refuse("Give a reason.", fields.reason);
  if (writes(action) && !body[part].trim()) {
    return refuse(`Write the ${action === "fill" ? "warning" : "change"} first.`, fields[part]);
  }
  setBusy(true);
  try {
    if (await send(body)) unsent.delete(key);
    dialog.close();
  } catch (error) {
    // A browser closes a dialog on a second Esc, whatever the page wants.
    if (!dialog.open) dialog.showModal();
    refuse(error.message);
  } finally {
    setBusy(false);
  }
}

form.addEventListener("change", showPart);
form.addEventListener("input", () => {
  const changed = TYPED.filter((name) => fields[name].value !== asked.start[name]);
  unsent.set(asked.key, Object.fromEntries(changed.map((name) => [name, fields[name].value])));
});
form.addEventListener("submit", (event) => event.preventDefault());
dialog.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && busy) event.preventDefault();
  if (event.key !== "Enter" || event.isComposing || event.target instanceof HTMLButtonElement) return;
  if (event.target === fields.manchester && !event.ctrlKey && !event.metaKey) return;
  event.preventDefault();
  if (!event.repeat) confirm();
});
// The second half of a double click may land here when the dialog opens under the pointer.
byId("confirm").addEventListener("click", (event) => event.detail < 2 && confirm());
byId("cancel").addEventListener("click", () => busy || dialog.close());
