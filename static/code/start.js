// Starts a page. This is a classic script in old syntax, so that it can tell a browser that it is too old.
(function () {
  "use strict";

  /** @param {string} words */
  function report(words) {
    var place = document.getElementById("loading");
    if (place) {
      place.className = "alert";
      place.setAttribute("role", "alert");
      place.textContent = words;
    }
  }

  // Of all that the site uses, Chrome got color-mix() last, Firefox :has(), and Safari SIMD.
  function isRecent() {
    // The smallest module that has a SIMD instruction.
    var simd = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123, 3, 2, 1, 0, 10, 8, 1, 6, 0, 65, 0, 253, 15, 11];
    var styles = ["selector(:has(a))", "(color: color-mix(in srgb, red, blue))", "(width: 1cqw)", "(height: 1dvh)"];
    return WebAssembly.validate(new Uint8Array(simd)) && CSS.supports(styles.join(" and "));
  }

  var needs = "Chrome 111, Firefox 121, Safari 16.4 or later";
  if (typeof WebAssembly !== "object") {
    return report("Ninefold needs WebAssembly, which this browser lacks or has switched off. It runs in " + needs + ".");
  }
  if (!isRecent()) {
    return report("This browser is too old for Ninefold, which needs " + needs + ".");
  }
  var script = /** @type {HTMLScriptElement} */ (document.currentScript);
  var folder = script.src.replace(/[^/]*$/, "");
  var root = document.documentElement;
  root.setAttribute("data-worker", folder + "engine-worker.js");
  root.setAttribute("data-program", folder + script.getAttribute("data-program") + ".js");
  var launcher = document.createElement("script");
  launcher.type = "module";
  launcher.src = folder + "launch.js";
  launcher.onerror = function () {
    report("Ninefold could not be loaded. Check your connection, and reload the page.");
  };
  document.head.appendChild(launcher);
})();
