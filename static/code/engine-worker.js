// Answers each of the page's requests in turn. A null tells the page that the engine has failed.

/** @type {Promise<(request: Uint8Array) => Uint8Array | undefined>} */
const ready = import(new URL("worker.js", import.meta.url).href).then(async (engine) => {
  await engine.default();
  return engine.answer;
});

addEventListener("message", async ({ data }) => {
  try {
    postMessage((await ready)(data) ?? null);
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
