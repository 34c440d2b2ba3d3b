/** Resolves to the answer and the server's note, if any. Rejects with a message fit to show. */
export async function call(path, query = {}, body, signal) {
  const posted = body && { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) };
  const response = await fetch(`api/${path}?${new URLSearchParams(query)}`, { signal, ...posted }).catch((error) => {
    throw signal?.aborted ? error : new Error("the server does not answer; is `anekarth serve` still running?");
  });
  const answer = await response.json().catch(() => ({ error: `the server answered ${response.status}` }));
  signal?.throwIfAborted();
  if (answer.error) throw new Error(answer.error);
  return { answer, note: response.headers.get("Anekarth-Note") };
}
