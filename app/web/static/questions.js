// The open questions, answered in place, and the answers so far.

import { button, card, counted, el, set } from "./dom.js";

/** `answers` is changed in place, and `again` is then called. */
export function drawQuestions(questions, answers, again) {
  if (!questions.length && !answers.size) return null;
  const inputs = questions.map(({ options }) =>
    options.length
      ? el("select", new Option("I do not know", ""), options.map((option) => new Option(option, option)))
      : set(el("input"), { placeholder: "A number", autocomplete: "off" }),
  );
  const form = el("form", questions.map(({ text }, i) => el("label", el("span", text), inputs[i])), el("button.primary", "Answer and check again"));
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    questions.forEach(({ id }, i) => inputs[i].value.trim() && answers.set(id, inputs[i].value));
    again();
  });
  const given = [...answers].map(([id, value]) => {
    const undo = button("button.quiet", () => answers.delete(id) && again(), "Take back");
    return el("li", el("span", el("code", id), " is ", el("b", value)), set(undo, { "aria-label": `Take back ${id}` }));
  });
  const title = questions.length ? `${counted(questions.length, "question")} would settle it` : "Your answers";
  return card("questions", title, questions.length > 0 && form, given.length > 0 && el("ul.given", given));
}
