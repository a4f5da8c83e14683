// Runs the program that the worker is named after, and answers each request in turn.
// A null says that it failed, and "missing" that it could not be loaded. An array holds a report of progress.

const REPORT_EVERY_MS = 250;
let quietSince = 0;

/** @param {string} text */
function reportProgress(text) {
  if (performance.now() - quietSince < REPORT_EVERY_MS) return;
  quietSince = performance.now();
  postMessage([text]);
}
Object.assign(self, { reportProgress });

/** @type {Promise<(request: Uint8Array) => Uint8Array | undefined>} */
const ready = import(new URL(`${self.name}.js`, import.meta.url).href).then(async (engine) => {
  await engine.default();
  return engine.answer;
});

addEventListener("message", async ({ data }) => {
  const answer = await ready.catch(console.error);
  quietSince = performance.now();
  try {
    postMessage(answer ? (answer(data) ?? null) : "missing");
  } catch (error) {
    console.error(error);
    postMessage(null);
  }
});
