// The table pings every five seconds. A stream can look open while it is dead, so silence counts as a fault.
const SILENCE_MS = 8000;
// A stream ends every few minutes by design, which is no reason to alarm anybody.
const GRACE_MS = 1000;
const RETRY_MS = [250, 500, 1000, 2000];
const FULL_RETRY_MS = 5000;

/** An EventSource does not tell why it was refused, so the question is put again. */
async function isFull() {
  const abort = new AbortController();
  try {
    const response = await fetch("/api/events", { signal: abort.signal });
    return response.status === 503 && (await response.json()).error.kind === "full";
  } catch {
    return false;
  } finally {
    abort.abort();
  }
}

/**
 * Follows the table's events for as long as the page is visible. Returns a function that connects afresh.
 * @param {{ onView(view: PublicView, first: boolean): void, onPing: Handler, onLost(why?: "silent" | "full"): void }} options
 */
export function followEvents({ onView, onPing, onLost }) {
  /** @type {EventSource | null} */
  let source = null;
  let timer = 0;
  let grace = 0;
  let failures = 0;

  function close() {
    source?.close();
    source = null;
    clearTimeout(timer);
    clearTimeout(grace);
  }

  function stop() {
    close();
    onLost();
  }

  function retry() {
    stop();
    timer = setTimeout(connect, RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)]);
  }

  /** @param {EventSource} stream */
  async function refused(stream) {
    const full = await isFull();
    if (stream !== source) return;
    if (!full) return retry();
    close();
    onLost("full");
    timer = setTimeout(connect, FULL_RETRY_MS);
  }

  function expectSound() {
    clearTimeout(timer);
    timer = setTimeout(retry, SILENCE_MS);
  }

  function connect() {
    close();
    let first = true;
    const stream = (source = new EventSource("/api/events"));
    stream.addEventListener("message", (event) => {
      clearTimeout(grace);
      expectSound();
      failures = 0;
      onView(JSON.parse(event.data), first);
      first = false;
    });
    stream.addEventListener("ping", () => {
      expectSound();
      onPing();
    });
    stream.addEventListener("error", () => {
      if (first) return stream.readyState === EventSource.CLOSED ? refused(stream) : retry();
      connect();
      grace = setTimeout(onLost, GRACE_MS);
    });
    expectSound();
  }

  // A browser allows six connections to one host, so a hidden tab gives its own up.
  document.addEventListener("visibilitychange", () => (document.hidden ? stop() : connect()));
  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && connect());
  addEventListener("offline", retry);
  connect();
  return retry;
}
