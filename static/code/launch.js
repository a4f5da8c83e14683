// Runs the page's program, and then has the site kept for use offline.

/** Fetching the whole site would slow the first drawing, so it waits this long. */
const HEAD_START_MS = 500;

/** A first use of the time zone or of storage is slow, so each gets a turn of its own while the program downloads. */
const WARM_UPS = [() => new Date().getTimezoneOffset(), () => localStorage.length];
WARM_UPS.forEach((warmUp) => setTimeout(() => Promise.resolve().then(warmUp).catch(() => {})));

/** start.js has the words. @param {unknown} error */
function fail(error) {
  document.querySelector("script[src$='launch.js']")?.dispatchEvent(new Event("error"));
  console.error(error);
}

const { lang, dataset: { program = "" } } = document.documentElement;

/** start.js has loaded the words that a first visit needs. Any that are missing show in English. @param {string} name */
const loadWords = (name) => lang !== "en" && name !== "app" && import(`./words-${lang}-${name}.js`).catch(console.error);

/** @param {string} ending */
const fullFile = (ending) => new URL(`full_app${ending}`, import.meta.url).href;

/** Gives what starts the full play screen, once every part of it is here. */
async function downloadFull() {
  const styles = Object.assign(document.createElement("link"), { rel: "stylesheet", href: fullFile(".css") });
  const [loaded, code] = await Promise.all([
    import(fullFile(".js")),
    fetch(fullFile("_bg.wasm")).then((response) => (response.ok ? response.arrayBuffer() : Promise.reject(response))),
    new Promise((onload, onerror) => document.head.append(Object.assign(styles, { onload, onerror }))),
    loadWords("full_app"),
  ]);
  return () => loaded.default({ module_or_path: code });
}

/** @type {ReturnType<typeof downloadFull> | undefined} */
let full;
let handover = new Uint8Array();

// src/page/platform/full_program.rs calls these.
Object.assign(self, {
  loadFullProgram() {
    (full ??= downloadFull()).then(
      () => dispatchEvent(new Event("fullprogramloaded")),
      () => {
        full = undefined;
        dispatchEvent(new Event("fullprogrammissing"));
      },
    );
  },
  /** @param {Uint8Array} bytes */
  startFullProgram(bytes) {
    handover = bytes.slice();
    // A copy keeps the screen as it is until the full program draws, and has none of the lean one's listeners.
    const screen = /** @type {HTMLElement} */ (document.getElementById("app"));
    const copy = /** @type {HTMLElement} */ (screen.cloneNode(true));
    copy.querySelector("dialog")?.remove();
    copy.querySelector(".play:not(:has(#loading))")?.setAttribute("inert", "");
    screen.replaceWith(copy);
    (full ??= downloadFull()).then((start) => start()).catch(fail);
  },
  takeHandover: () => handover,
  /** For src/page/platform/files.rs. @param {Blob} file */
  scanPicture: (file) => void pictures().then(({ scan }) => scan(file), () => dispatchEvent(new Event("fullprogrammissing"))),
});

const pictures = () => import("./pictures.js");
if (program === "scanner") await pictures().then(({ forScanner }) => Object.assign(self, forScanner), fail);

await Promise.all([import(`./${program}.js`), loadWords(program)]).then(([loaded]) => loaded.default()).catch(fail);

// Where service workers are barred the game still works, though not offline.
setTimeout(() => navigator.serviceWorker?.register(lang === "en" ? "offline.js" : `offline.js?${lang}`).catch(() => {}), HEAD_START_MS);

export {};
