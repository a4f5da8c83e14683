// Runs the program that the worker is named after, in the language that follows in its name, and answers each request in turn.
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

const [program, language] = self.name.split(" ");
const wordFiles = language === "en" ? [] : [language, ...(program === "worker" ? [] : [`${language}-${program}`])];
const words = wordFiles.map((name) => import(`./words-${name}.js`).catch(console.error));

/** @type {Promise<(request: Uint8Array) => Uint8Array | undefined>} */
const ready = import(`./${program}.js`).then(async (engine) => {
  await Promise.all([engine.default(), ...words]);
  if ("catalogue" in self) engine.speak(self.catalogue);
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
