// Shows the page that the address names.

import * as api from "./api.js";
import { showAxioms } from "./axioms.js";
import { startCheck } from "./check.js";
import { byId, capital, tell } from "./dom.js";
import { showBenchmarks, showCosts } from "./figures.js";

const PAGES = { check: async () => {}, axioms: showAxioms, benchmarks: showBenchmarks, costs: showCosts };
const report = (error) => tell("failure", capital(error.message));

function follow() {
  const [wanted, ...rest] = location.hash.slice(1).split("/");
  const name = Object.hasOwn(PAGES, wanted) ? wanted : "check";
  for (const page of Object.keys(PAGES)) byId(`page-${page}`).hidden = page !== name;
  for (const link of document.querySelectorAll("nav a")) link.setAttribute("aria-current", link.hash === `#${name}` ? "page" : "false");
  document.title = `${capital(name)} · planvet`;
  tell("failure", "");
  PAGES[name](rest.join("/")).catch(report);
}

window.addEventListener("hashchange", follow);
follow();
Promise.all([api.session(), startCheck()]).then(([session]) => (byId("review").hidden = !session.review), report);
