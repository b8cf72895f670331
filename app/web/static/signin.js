// Asks for the server's token. It is kept for this tab only, and never in a cookie, which other sites could use.

import { el, set } from "./dom.js";

let asking = null;

export const bearer = () => sessionStorage.getItem("token") ?? "";

/** `tried` is the token that was refused. Requests that fail together share one dialog. */
export function signIn(tried) {
  if (tried !== bearer()) return Promise.resolve();
  asking ??= new Promise((resolve) => {
    const input = set(el("input"), { type: "password", required: "", pattern: "\\s*[!-~]+\\s*", autocomplete: "current-password" });
    const form = el(
      "form",
      el("h2", "This server needs a token"),
      tried && set(el("p.callout.bad", "That token was not accepted."), { role: "alert" }),
      el("label", "Token", input),
      el("div.buttons", el("button.primary", "Sign in")),
    );
    const dialog = set(el("dialog", form), { "aria-label": "Sign in" });
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      sessionStorage.setItem("token", input.value.trim());
      dialog.remove();
      asking = null;
      resolve();
    });
    dialog.addEventListener("close", () => dialog.isConnected && dialog.showModal());
    document.body.append(dialog);
    dialog.showModal();
  });
  return asking;
}
