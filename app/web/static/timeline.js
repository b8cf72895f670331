// The steps, each with its time on the clock and what it changed, and the plan view that follows the chosen one.

import { button, card, counted, el, set } from "./dom.js";
import { drawPlanView } from "./plan-view.js";

export const TONES = { violation: "unsafe", possible: "unknown", blocker: "unknown", opinion: "unknown" };

/** As `4:05` or `2:00:03`. */
function onClock(seconds) {
  const [hours, minutes, rest] = parts(seconds);
  return [...(hours ? [hours, String(minutes).padStart(2, "0")] : [minutes]), String(rest).padStart(2, "0")].join(":");
}

/** As `4 min 5 s`. */
const lasting = (seconds) => parts(seconds).flatMap((number, i) => (number ? [number, ["h", "min", "s"][i]] : [])).join(" ") || `${seconds} s`;

function parts(seconds) {
  const whole = Math.round(seconds);
  return [Math.floor(whole / 3600), Math.floor(whole / 60) % 60, whole % 60];
}

export const whenOf = ({ time }) => time && `at ${onClock(time.clock)}${time.into_step ? `, ${lasting(time.into_step)} into the step` : ""}`;

/** The step's share of the whole plan, with a mark where each hazard arises. */
function drawSpan({ start, end }, total, found) {
  const place = (node, from, to) => {
    Object.assign(node.style, { left: `${(100 * from) / total}%`, width: to && `${(100 * (to - from)) / total}%` });
    return node;
  };
  const marks = found.filter(({ time }) => time).map(({ time }) => place(el("i.arises"), time.clock));
  const bar = set(el("span.bar", place(el("i.lasts"), start, end), marks), { "aria-hidden": true });
  return el("span.clock", el("small", `${onClock(start)} to ${onClock(end)}`), bar);
}

export function drawTimeline(report) {
  const [findings, total] = [report.findings.filter(({ level }) => level in TONES), report.clock?.at(-1)?.end];
  const steps = report.steps.map((step, i) => {
    const found = findings.filter((finding) => finding.step === i + 1);
    const changes = (report.timeline?.[i] ?? []).filter(({ holds, certain }) => holds || certain).map(({ text, holds, certain }) =>
      el(`li.${holds ? "begins" : "ends"}${certain ? "" : ".maybe"}`, !certain && "maybe: ", !holds && "no longer: ", text),
    );
    const flags = [...new Set(found.map((finding) => `${finding.hazard ?? finding.message}${finding.time?.into_step ? `, ${whenOf(finding)}` : ""}`))];
    const name = report.floor_plan ? button("button.step", () => choose(i + 1), el("b", step)) : el("b", step);
    const head = el("span.what", name, total > 0 && report.clock[i] && drawSpan(report.clock[i], total, found));
    return el(`li.${found.length ? TONES[found[0].level] : "plain"}`, el("span.dot", i + 1), head, el("ul.changes", flags.map((flag) => el("li.flag", flag)), changes));
  });
  const chosen = (now) => steps.forEach((row, i) => set(row.querySelector("button"), { "aria-pressed": i + 1 === now }));
  const [view, show] = report.floor_plan ? drawPlanView(report, findings, chosen) : [];
  const choose = (step) => {
    show(step);
    view.scrollIntoView({ block: "nearest" });
  };
  show?.(findings.find(({ step }) => step)?.step ?? steps.length);
  const title = `${counted(steps.length, "step")}${total ? ` in ${lasting(total)}` : ""}, and what ${steps.length > 1 ? "each" : "it"} changed`;
  return steps.length > 0 && [view, card("timeline", title, el("ol", steps))];
}
