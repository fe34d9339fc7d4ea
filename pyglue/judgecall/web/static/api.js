// Calls the JSON API. A refusal is thrown as an Error with the server's words.

async function call(path, options) {
  let response;
  try {
    response = await fetch(`api/${path}`, options);
  } catch (error) {
    throw error.name === "AbortError"
      ? error
      : new Error("The server doesn't answer. Is judgecall serve still running?");
  }
  if (response.ok) return response.json();
  const refusal = await response.json().catch(() => ({}));
  throw new Error(refusal.detail ?? `The server answered with status ${response.status}.`);
}

export const get = (path, query = {}, signal) => call(`${path}?${new URLSearchParams(query)}`, { signal });

export const post = (path, body, signal) =>
  call(path, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body), signal });

/** Gives a function that cancels the last request, and returns the signal for the next. */
export function latestOnly() {
  let controller;
  return () => {
    controller?.abort();
    controller = new AbortController();
    return controller.signal;
  };
}
