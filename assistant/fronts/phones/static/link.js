// The connection to the host. Events are read with fetch, since EventSource cannot send a token.

import { recall } from "/memory.js";

const SILENCE_MS = 7000; // two heartbeats missed
const RETRY_MS = 1000;
export const UNKNOWN = 401;
export const TOO_MANY = 429;

const credentials = () => ({ Authorization: `Bearer ${recall("token")}` });

/** Status 0 means that the host was not reached. */
export async function post(path, body = {}) {
  const request = new AbortController();
  const timer = setTimeout(() => request.abort(), SILENCE_MS);
  try {
    const response = await fetch(`/api/${path}`, {
      method: "POST",
      headers: { ...credentials(), "Content-Type": "application/json" },
      body: JSON.stringify(body),
      signal: request.signal,
    });
    return { ok: response.ok, status: response.status, ...(response.ok && (await response.json())) };
  } catch {
    return { ok: false, status: 0 };
  } finally {
    clearTimeout(timer);
  }
}

/** Follows a feed until the host stops knowing the token. Returns a function that ends it. */
export function follow(path, { onFrame, onLost, onUnknown }) {
  let request;
  let ended = false;
  (async () => {
    while (!ended) {
      request = new AbortController();
      const notTooSoon = new Promise((retry) => setTimeout(retry, RETRY_MS));
      try {
        if ((await read(path, request, onFrame)) === UNKNOWN) return onUnknown();
      } catch {
        if (!ended) onLost();
      }
      await notTooSoon;
    }
  })();
  return () => {
    ended = true;
    request.abort();
  };
}

async function read(path, request, onFrame) {
  let watchdog;
  const expectMore = () => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => request.abort(), SILENCE_MS);
  };
  try {
    expectMore();
    const response = await fetch(`/api/${path}`, { headers: credentials(), signal: request.signal });
    if (response.status === UNKNOWN) return UNKNOWN;
    if (!response.ok) throw new Error(response.statusText);
    const reader = response.body.getReader();
    const decoder = new TextDecoder();
    let unread = "";
    for (let chunk; !(chunk = await reader.read()).done; ) {
      expectMore();
      const events = (unread + decoder.decode(chunk.value, { stream: true })).split("\n\n");
      unread = events.pop();
      for (const event of events) {
        if (event.startsWith("data: ")) onFrame(JSON.parse(event.slice("data: ".length)));
      }
    }
    return response.status;
  } finally {
    clearTimeout(watchdog);
    request.abort();
  }
}
