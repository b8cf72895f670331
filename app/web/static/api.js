// The server's routes. A failure is an Error whose message can be shown, with the HTTP status if there was one.

const ROOT = "/api/review";
let token = "";

async function request(path, options) {
  let response;
  try {
    response = await fetch(path, options);
  } catch {
    throw new Error("The server does not answer. Start planvet review web again, and reload this page.");
  }
  if (response.ok) return response;
  const body = await response.json().catch(() => null);
  const message = body?.error ?? `The server failed (${response.status}). Its terminal says why.`;
  throw Object.assign(new Error(message), { status: response.status });
}

const call = async (path, options) => (await request(path, options)).json();

export async function session() {
  const started = await call("/api/session");
  token = started.token;
  return started;
}

export const candidates = async () => (await call(`${ROOT}/candidates`)).candidates;
export const gaps = async () => (await call(`${ROOT}/gaps`)).gaps;
export const candidate = (id) => call(`${ROOT}/candidates/${id}`);
export const impact = (id) => call(`${ROOT}/candidates/${id}/impact`);
export const pictureAddress = (id) => `${ROOT}/candidates/${id}/picture`;

/** Only a PDF has one. For the other formats it is empty. */
export const picture = async (id) => (await request(pictureAddress(id))).blob();

function post(path, fields) {
  const headers = { "Content-Type": "application/json", "X-Planvet-Token": token };
  return call(`${ROOT}/${path}`, { method: "POST", headers, body: JSON.stringify(fields) });
}

/** `shown` is the candidate as it was on the screen. The server refuses if its revision is no longer the latest. */
export const decide = (shown, action, fields) =>
  post(`candidates/${shown.id}/${action}`, { ...fields, revision: shown.revision });

export const fillGap = (gap, fields) => post(`gaps/${gap.id}/fill`, fields);
