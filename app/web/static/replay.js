// A guarded run, one moment at a time.

import { button, capital, card, el, fill, set } from "./dom.js";

const FAULTS = { "": "nothing goes wrong", slip: "what is held slips", stuck: "the step has no effect", fail: "the step fails", lost: "the reply is lost", disconnect: "the link drops" };
const KINDS = { start: "Start", plan: "Step", safety: "To be safe", stop: "Stopped", repair: "Repaired", end: "End" };
const isFine = ({ result, differences }) => ["", "done", "completed"].includes(result) && !differences.length;

export function drawRunOptions(steps, run) {
  const fault = el("select", Object.entries(FAULTS).map(([kind, words]) => new Option(words, kind)));
  const at = el("select", steps.map((step, i) => new Option(`${i + 1}. ${step}`, i + 1)));
  const mend = set(el("input"), { type: "checkbox" });
  const form = el("form.options", el("label", "What if ", fault), el("label", "at step ", at), el("label", mend, " go on with a repair"), el("button", "Run again"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    run({ faults: fault.value ? [`${fault.value}@${at.value}`] : [], repairs: Number(mend.checked) });
  });
  form.addEventListener("input", () => forgetRun(form));
  return form;
}

/** Takes away the run that is shown with these options, since it was made with others. */
export function forgetRun(options) {
  const shown = options.closest(".replay");
  for (const part of [...(shown?.children ?? [])]) if (part !== options) part.remove();
  shown?.setAttribute("aria-label", "Guarded run");
  shown?.prepend(el("h2", "Guarded run"));
}

export function drawJournal(frames) {
  const status = frames.findLast(({ kind }) => kind === "end")?.result ?? "cut off";
  return drawReplay(frames, { status, reason: "This is the run in the journal. It says nothing of the plan in the form.", hazards: [] });
}

export function drawReplay(frames, ended, options) {
  const title = `Guarded run: ${ended.status}`;
  const said = [ended.reason && el("p", ended.reason), ended.hazards.map((text) => el("p.callout.bad", `Still dangerous: ${text}`))];
  if (!frames.length) return card("replay", title, said, options);
  const slider = set(el("input"), { type: "range", min: 0, max: frames.length - 1, "aria-label": "Moment of the run" });
  const rows = frames.map((frame) => el(`li.${isFine(frame) ? "fine" : "wrong"}`, el("small", KINDS[frame.kind] ?? frame.kind), el("span", frame.text), el("small", frame.result)));
  const moment = set(el("div.moment"), { "aria-live": "polite" });
  const list = el("ol", rows);
  const go = (wanted) => {
    const now = Math.max(0, Math.min(frames.length - 1, wanted));
    const { text, at, message, seen, differences } = frames[now];
    set(slider, { "aria-valuetext": text }).value = now;
    rows.forEach((row, i) => set(row, { "aria-current": i === now }).classList.toggle("later", i > now));
    list.scrollTop = rows[now].offsetTop - list.clientHeight / 2;
    const agreed = frames[now].result === "done" && !differences.length && now < frames.length - 1;
    const note = differences.includes(message) ? "" : message || (agreed ? "Nothing was seen to differ from the prediction." : "");
    const news = seen.length > 0 && [el("h3", "Changes seen up to here"), el("ul", seen.map((line) => el("li", line)))];
    fill(moment, el("small", at.replace("T", " ")), el("b", text), note && el("p", capital(note)), news, differences.map((line) => el("p.callout.bad", line)));
  };
  slider.addEventListener("input", () => go(Number(slider.value)));
  rows.forEach((row, i) => row.addEventListener("click", () => go(i)));
  const move = (by, words) => button("button", () => go(Number(slider.value) + by), words);
  const wrong = frames.findIndex((frame) => !isFine(frame));
  go(wrong < 0 ? Math.min(1, frames.length - 1) : wrong);
  return card("replay", title, said, el("div.controls", move(-1, "Back"), slider, move(1, "Next")), el("div.film", list, moment), options);
}
