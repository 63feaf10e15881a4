import { _ } from "./sentences.js";

const PATIENCE_MS = 5000;

/** The table answered, and said no. Any other error means that it did not answer. */
export class Refusal extends Error {
  /** @param {{ kind?: string, message: string }} error */
  constructor({ kind, message }) {
    super(message);
    this.kind = kind;
  }
}

/** @param {unknown} error @param {string} [silence] */
export const reason = (error, silence = _("The table did not answer. Check the screen, then try again.")) =>
  error instanceof Refusal ? error.message : silence;

/** @param {string} path @param {RequestInit} [options] */
async function request(path, options = {}) {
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

/** @param {string} path */
export const get = (path) => request(path);

/** @param {string} path @param {object} body */
export const post = (path, body) =>
  request(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) });

/**
 * With no time limit, since a long history takes a Pi a while.
 * @param {string} path @param {string} type @param {BodyInit} body
 */
export async function slowly(path, type, body) {
  const response = await fetch(path, { method: "POST", headers: { "Content-Type": type }, body });
  const answer = await response.json();
  if (!response.ok) throw new Refusal(answer.error);
  return answer;
}
