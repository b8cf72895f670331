// The form, and what each button does. A verdict is on the screen only while the form is as it was when it was given.

import * as api from "./api.js";
import { button, byId, capital, el, fill, tell } from "./dom.js";
import { base64Of, choose, jpegAddress, save, textOf } from "./files.js";
import { drawQuestions } from "./questions.js";
import { drawJournal, drawReplay, drawRunOptions, forgetRun } from "./replay.js";
import { drawBanner, drawBasis, drawFindings, drawReadings, drawRepair } from "./result.js";
import { drawTimeline } from "./timeline.js";

const form = byId("case");
let answers = new Map();
let turn = 0;

function fields() {
  const require = byId("rules").value.split("\n").filter((line) => line.trim());
  const goal = byId("goal").value.trim() ? byId("goal").value : null;
  return { scene: byId("scene").value, goal, require, answers: Object.fromEntries(answers) };
}

/** A goal can waive a hazard, so neither it nor a rule is sent from a part that is folded away. */
function unfold() {
  const { goal, require } = fields();
  if (goal || require.length) byId("more").open = true;
}

/** The reply to what is under way will not be shown. */
function abandon() {
  turn++;
  tell("alert", "");
  byId("status").textContent = "";
  byId("outcome").setAttribute("aria-busy", false);
}

function clear(message = "") {
  abandon();
  fill(byId("result"), message && el("div.empty", el("h2", "No verdict"), el("p.muted", message)));
}

/** Does `work`, and hands its result to `show` unless something else was asked for or changed meanwhile. */
async function attempt(doing, work, show) {
  const mine = ++turn;
  tell("alert", "");
  byId("status").textContent = `${doing}…`;
  byId("outcome").setAttribute("aria-busy", true);
  try {
    const result = await work();
    if (mine === turn) show(result);
  } catch (error) {
    if (mine !== turn) return;
    if (error.status === 503) fill(byId("result"));
    tell("alert", capital(error.message));
    byId("alert").focus();
  }
  if (mine !== turn) return;
  byId("status").textContent = "";
  byId("outcome").setAttribute("aria-busy", false);
}

function check() {
  clear();
  unfold();
  const answering = (report) => drawQuestions(report?.questions ?? [], answers, check);
  // An answer that the server refuses can still be taken back.
  fill(byId("result"), answering());
  if (form.kind.value === "plan") {
    const asked = { ...fields(), plan: byId("plan").value };
    return attempt("Verifying", () => api.post("/api/verify?timeline=true", asked), (report) => draw(report, asked, answering));
  }
  const work = async () => {
    const given = fields();
    const outcome = await api.post("/api/plan", { ...given, instruction: byId("instruction").value });
    if (!outcome.plan?.length) return [outcome, null];
    const asked = { ...given, plan: outcome.plan, require: outcome.given.rules };
    const report = await api.post("/api/verify?timeline=true", asked);
    const told = report.decision === "approve" && { reason: outcome.reason, understood: outcome.understood, requirements: outcome.requirements, skipped: outcome.skipped };
    return [{ ...report, ...told }, asked];
  };
  return attempt("Planning", work, ([report, asked]) => draw(report, asked, answering));
}

/** `asked` is the request that verifies the steps shown. A refused instruction has none. */
function draw(report, asked, answering) {
  const extra = el("div.extra");
  const show = (node) => fill(extra, node).firstChild.focus();
  // The server's axioms can change while a verdict is on the screen. A later reply that shows it brings a new check.
  const repair = () =>
    attempt("Searching for a repair", () => api.post("/api/repair", asked), (found) =>
      found.hashes.ontology === report.hashes.ontology ? show(drawRepair(found, usePlan)) : check(),
    );
  const run = (options) =>
    attempt("Running", () => api.post("/api/simulate", { ...asked, ...options }), (done) =>
      done.status === "refused" && done.decision !== "approve" ? check() : show(drawReplay(done.frames, done, settings)),
    );
  const settings = drawRunOptions(report.steps, run);
  settings.addEventListener("input", abandon);
  const runPlainly = () => {
    settings.reset();
    forgetRun(settings);
    run({});
  };
  const download = () =>
    attempt("Writing the report", async () => (await api.send("/api/report", asked)).text(), (page) => {
      save(new Blob([page], { type: "text/html" }), "planvet-report.html");
      if (!page.includes(report.hashes.report)) check();
    });
  const actions = asked && [
    report.decision === "approve" ? button("button", runPlainly, "Run in the simulator") : button("button", repair, "Repair"),
    form.kind.value === "instruction" && button("button", () => usePlan(report.steps, asked.require), "Edit this plan"),
    button("button", download, "Save the report"),
  ];
  const banner = drawBanner(report, actions);
  fill(byId("result"), banner, extra, answering(report), drawFindings(report), drawTimeline(report), drawReadings(report), drawBasis(report));
  banner.focus({ preventScroll: true });
  banner.scrollIntoView({ block: "nearest" });
}

function usePlan(steps, rules) {
  byId("plan").value = steps.join("\n");
  if (rules) byId("rules").value = rules.join("\n");
  form.kind.value = "plan";
  return check();
}

/** Answers and pictures belong to the scene that they were given for. */
function setScene(text, pictures = [], warnings = []) {
  if (text !== byId("scene").value) byId("scene").value = text;
  answers = new Map();
  for (const image of byId("pictures").querySelectorAll("img")) URL.revokeObjectURL(image.src);
  const images = pictures.map((picture, i) => Object.assign(new Image(), { src: jpegAddress(picture), alt: `Photo ${i + 1}, with what was found in it` }));
  fill(byId("pictures"), images, warnings.map((text) => el("p.callout.warn", text)));
}

const CHANGED = "Something has changed. Check the plan again.";
// The turn in which a photo is being read. The plan can be written meanwhile.
let looking = -1;

function changed() {
  if (!byId("result").querySelector(".empty") || byId("status").textContent) clear(CHANGED);
}

function perceive(photos, then = () => clear("The scene is read. Check a plan in it, and you are asked about what the photo leaves open.")) {
  clear();
  looking = turn + 1;
  const work = async () => api.post("/api/perceive", { photos: await Promise.all((await photos()).map(base64Of)), mode: byId("mode").value || null });
  return attempt("Reading the photo, which can take minutes", work, (seen) => {
    setScene(seen.scene, seen.pictures, seen.warnings);
    then();
  });
}

function opening(id, use) {
  const read = ([file]) => attempt("Reading", () => textOf(file), use);
  byId(id).addEventListener("click", () => choose(read));
}

function useExample({ scene, plan, goal = "", photo }) {
  setScene(scene);
  [byId("plan").value, byId("goal").value, byId("rules").value, byId("more").open] = [plan.trim(), goal.trim(), "", Boolean(goal)];
  form.kind.value = "plan";
  clear(photo ? "The scene comes from the photo. The first time, the server downloads its models." : "Check this example, or change it first.");
  if (photo) byId("result").firstChild.append(button("button.primary", photo, "Read the photo"));
}

export async function startCheck() {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    check();
  });
  document.addEventListener("keydown", (event) => {
    const here = !byId("page-check").hidden && !document.querySelector("dialog[open]");
    if (here && event.key === "Enter" && (event.ctrlKey || event.metaKey)) {
      event.preventDefault();
      (document.querySelector(".questions form") ?? form).requestSubmit();
    }
  });
  form.addEventListener("input", ({ target }) => {
    if (target.id === "examples" || target.id === "mode") return;
    if (target.id === "scene") setScene(target.value);
    byId("examples").value = "";
    if (target.id === "scene" || looking !== turn) changed();
  });
  // After Back, the browser refills the form just after this event.
  window.addEventListener("pageshow", () => setTimeout(unfold));
  // It may also keep the whole page, while the axioms are changed on another.
  window.addEventListener("pagehide", changed);
  opening("open-scene", (text) => [setScene(text), clear(CHANGED)]);
  opening("open-plan", (text) => [(byId("plan").value = text), (form.kind.value = "plan"), clear(CHANGED)]);
  opening("open-journal", (journal) => {
    clear();
    attempt("Reading", () => api.post("/api/replay", { journal }), ({ frames }) => fill(byId("result"), drawJournal(frames)).firstChild.focus());
  });
  byId("open-photo").addEventListener("click", () => choose((files) => perceive(async () => files), { accept: "image/*,.heic", multiple: true }));
  clear("Pick an example, or give a scene and a plan. planvet proves the plan safe or unsafe, or asks what it needs to know.");

  const photo = () => perceive(async () => [await (await api.request("/api/console/photo")).blob()], check);
  const { cases } = await api.call("/api/console/examples");
  cases.push({ id: "A photo of a cup of coffee", scene: "", plan: "find Cup\npick Cup", photo });
  byId("examples").append(...cases.map(({ id }, i) => new Option(id, i)));
  byId("examples").addEventListener("change", ({ target }) => target.value && useExample(cases[target.value]));
}
