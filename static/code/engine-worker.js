// Runs the program that the worker is named after, and answers each request in turn. A null says that it failed.

/** @type {Promise<(request: Uint8Array) => Uint8Array | undefined>} */
const ready = import(new URL(`${self.name}.js`, import.meta.url).href).then(async (engine) => {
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
