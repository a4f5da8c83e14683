// Runs the page's program, and then has the site kept for use offline.

/** Fetching the whole site would slow the first drawing, so it waits this long. */
const HEAD_START_MS = 500;

/** A first use of the time zone or of storage is slow, so each gets a turn of its own while the program downloads. */
const WARM_UPS = [() => new Date().getTimezoneOffset(), () => localStorage.length];
WARM_UPS.forEach((warmUp) => setTimeout(() => Promise.resolve().then(warmUp).catch(() => {})));

try {
  const program = await import(document.documentElement.dataset.program ?? "");
  await program.default();
} catch (error) {
  document.querySelector("script[src$='launch.js']")?.dispatchEvent(new Event("error"));
  throw error;
}

// Where service workers are barred the game still works, though not offline.
setTimeout(() => navigator.serviceWorker?.register("offline.js").catch(() => {}), HEAD_START_MS);

export {};
