// Runs the program that the worker is named after, and answers each request in turn.
// A null says that it failed, and "missing" that it could not be loaded.

/** @type {Promise<(request: Uint8Array) => Uint8Array | undefined>} */
const ready = import(new URL(`${self.name}.js`, import.meta.url).href).then(async (engine) => {
  await engine.default();
  return engine.answer;
});

addEventListener("message", async ({ data }) => {
  const answer = await ready.catch(console.error);
  try {
    postMessage(answer ? (answer(data) ?? null) : "missing");
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
