// Runs the page's program, and then has the site kept for use offline.
try {
  const program = await import(document.documentElement.dataset.program ?? "");
  await program.default();
} catch (error) {
  document.querySelector("script[src$='launch.js']")?.dispatchEvent(new Event("error"));
  throw error;
}

// Where service workers are barred the game still works, though not offline.
navigator.serviceWorker?.register("offline.js").catch(() => {});

export {};
