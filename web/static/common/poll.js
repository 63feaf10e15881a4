// Keeping up with what the table's events do not tell, by asking again and again.

/**
 * `onNews` gets each answer, or else its error, and gives the milliseconds until the next question, or null to stop.
 * The result asks at once, or makes another request in its place. An answer that has been overtaken is dropped.
 * @template Answer
 * @param {() => Promise<Answer>} ask
 * @param {(answer: Answer | null, error?: unknown) => number | null} onNews
 */
export function poll(ask, onNews) {
  /** @type {Timer} */
  let timer;
  let asked = 0;
  return async function again(request = ask) {
    const mine = ++asked;
    clearTimeout(timer);
    const { answer, error } = await request().then(
      (found) => ({ answer: found, error: undefined }),
      (thrown) => ({ answer: null, error: thrown }),
    );
    const pause = mine === asked ? onNews(answer, error) : null;
    if (pause !== null) timer = setTimeout(() => again(), pause);
  };
}
