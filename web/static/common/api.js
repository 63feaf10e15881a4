const PATIENCE_MS = 5000;

/** The table answered, and said no. Any other error means that it did not answer. */
export class Refusal extends Error {
  constructor({ kind, message }) {
    super(message);
    this.kind = kind;
  }
}

async function request(path, options) {
  const abort = new AbortController();
  const timer = setTimeout(() => abort.abort(), PATIENCE_MS);
  try {
    const response = await fetch(path, { ...options, cache: "no-store", signal: abort.signal });
    const answer = await response.json();
    if (!response.ok) throw new Refusal(answer.error);
    return answer;
  } finally {
    clearTimeout(timer);
  }
}

export const get = (path) => request(path);

export const post = (path, body) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/** With no time limit, since a long history takes a Pi a while. */
export async function slowly(path, type, body) {
  const response = await fetch(path, { method: "POST", headers: { "Content-Type": type }, body });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
