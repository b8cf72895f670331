// The server's routes. A failure is an Error whose message can be shown, with the HTTP status if there was one.

import { bearer, signIn } from "./signin.js";

const ROOT = "/api/review";
let token = "";

export async function request(path, options = {}) {
  const tried = bearer();
  let response;
  try {
    response = await fetch(path, { ...options, headers: { ...options.headers, ...(tried && { Authorization: `Bearer ${tried}` }) } });
  } catch {
    throw new Error("The server does not answer. Start it again, and reload this page.");
  }
  if (response.ok) return response;
  if (response.status === 401) return signIn(tried).then(() => request(path, options));
  const body = await response.json().catch(() => null);
  const message = body?.error ?? `The server failed (${response.status}). Its terminal says why.`;
  throw Object.assign(new Error(message), { status: response.status });
}

export const call = async (path, options) => (await request(path, options)).json();

export async function session() {
  const started = await call("/api/session");
  token = started.token;
  return started;
}

export const candidates = async () => (await call(`${ROOT}/candidates`)).candidates;
export const gaps = async () => (await call(`${ROOT}/gaps`)).gaps;
export const candidate = (id) => call(`${ROOT}/candidates/${id}`);
export const impact = (id) => call(`${ROOT}/candidates/${id}/impact`);

/** Only a PDF has one. For the other formats it is empty. */
export const picture = async (id) => (await request(`${ROOT}/candidates/${id}/picture`)).blob();

export function send(path, fields) {
  const headers = { "Content-Type": "application/json", "X-Planvet-Token": token };
  return request(path, { method: "POST", headers, body: JSON.stringify(fields) });
}

export const post = async (path, fields) => (await send(path, fields)).json();

/** `shown` is the candidate as it was on the screen. The server refuses if its revision is no longer the latest. */
export const decide = (shown, action, fields) =>
  post(`${ROOT}/candidates/${shown.id}/${action}`, { ...fields, revision: shown.revision });

export const fillGap = (gap, fields) => post(`${ROOT}/gaps/${gap.id}/fill`, fields);
