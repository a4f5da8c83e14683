// Starts a page, in the player's language. This is a classic script in old syntax, so that it can tell a browser that
// it is too old.
(function () {
  "use strict";

  /** Filled in by the build: the tags of the languages, and the English of language.ftl. */
  var BUILD = { tags: [""], words: /** @type {Record<string, string>} */ ({}) };

  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var folder = script.src.replace(/[^/]*$/, "");
  var root = document.documentElement;

  /** @param {string} id @param {boolean} [isFault] */
  function say(id, isFault) {
    var place = document.getElementById("loading");
    if (!place) return;
    if (isFault) place.setAttribute("role", (place.className = "alert"));
    place.textContent = BUILD.words[id];
  }

  // Of all that the site uses, Chrome got color-mix() last, Firefox :has(), and Safari SIMD.
  function isRecent() {
    // The smallest module that has a SIMD instruction.
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    var styles = ["selector(:has(a))", "(color: color-mix(in srgb, red, blue))", "(width: 1cqw)", "(height: 1dvh)"];
    return WebAssembly.validate(new Uint8Array(simd)) && CSS.supports(styles.join(" and "));
  }

  /** The address's, which then lasts for the tab; else the player's choice; else the browser's. */
  function language() {
    var wishes = (location.search.match(/[?&]lang=([\w-]+)/) || []).slice(1);
    try {
      if (wishes[0]) sessionStorage.setItem("ninefold:language", wishes[0]);
      var chosen = /language=([\w-]+)/.exec(localStorage.getItem("ninefold:settings") || "") || [];
      wishes.push(sessionStorage.getItem("ninefold:language") || "", chosen[1] || "");
      // eslint-disable-next-line no-unused-vars -- Old syntax must name it.
    } catch (blocked) {
      // The browser's language will do.
    }
    var found = "";
    wishes.concat(navigator.languages || []).forEach(function (wish) {
      found = found || BUILD.tags.filter(function (tag) {
        return tag === wish || tag.split("-")[0] === wish.split("-")[0].toLowerCase();
      }).sort(function (a, b) {
        return +(b === wish) - +(a === wish);
      })[0];
    });
    return found || "en";
  }

  /** @param {string} file @param {string} type @param {() => void} onerror */
  function load(file, type, onerror) {
    var loader = document.createElement("script");
    loader.type = type;
    loader.src = folder + file;
    loader.onerror = onerror;
    return document.head.appendChild(loader);
  }

  function start() {
    say("start-loading");
    if (typeof WebAssembly !== "object") return say("start-no-wasm", true);
    if (!isRecent()) return say("start-too-old", true);
    root.setAttribute("data-worker", folder + "engine-worker.js");
    root.setAttribute("data-program", script.getAttribute("data-program") || "");
    load("launch.js", "module", function () {
      say("start-failed", true);
    });
  }

  var tag = language();
  if (tag === "en") return start();
  document.title = "Ninefold";
  load("words-" + tag + ".js", "", start).onload = function () {
    BUILD.words = /** @type {any} */ (self).startWords;
    root.lang = tag;
    root.dir = BUILD.words["language-direction"];
    document.title = BUILD.words["start-title"];
    start();
  };
})();
