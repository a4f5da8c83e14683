// Trunk's last step: turns its staging folder into the site.
import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { licences } from "./licences.mjs";
import { shortenNames } from "./names.mjs";
import { shrink } from "./shrink.mjs";
import { writeWords } from "./words.mjs";

const POLICY = [
  "default-src 'none'",
  "script-src 'self' 'wasm-unsafe-eval'",
  ...["style", "font", "connect", "worker", "manifest"].map((kind) => `${kind}-src 'self'`),
  "img-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
].join("; ");
/** In the order of the cascade. */
const STYLES = ["theme", "widgets", "layout", "board", "motion", "overlay", "drawing", "controls", "advice", "sheets", "rules", "sketch", "studio", "home", "review", "course", "print"];
const ONLY_IN_FULL = ["rules", "sketch"];
const ONLY_IN_STUDIO = ["studio", "home", "review", "course"];
const BROWSERS = "chrome111,firefox121,safari16.4";
const NOT_FOR_OFFLINE = ["_headers", "social.png", "icon-512.png"];

const site = process.env.TRUNK_STAGING_DIR ?? "dist";
const isRelease = process.env.TRUNK_PROFILE === "release";
/** @param {string} file */
const text = (file) => readFileSync(file, "utf8");

/** @param {string[]} names */
const styles = (names) => names.map((name) => text(`static/styles/${name}.css`)).join("");
writeFileSync(join(site, "style.css"), styles(STYLES.filter((name) => ![...ONLY_IN_FULL, ...ONLY_IN_STUDIO].includes(name))));
writeFileSync(join(site, "full_app.css"), styles(ONLY_IN_FULL));
writeFileSync(join(site, "studio.css"), styles(STYLES));
writeFileSync(join(site, "scanner.css"), styles(["theme", "widgets", "board", "overlay", "controls", "scanner"]));

/** @param {string[]} files @param {string} option */
function minify(files, option) {
  const options = ["--minify", option, `--outdir=${site}`, "--allow-overwrite", "--log-level=error"];
  execFileSync("esbuild", [...files.map((file) => join(site, file)), ...options]);
}

writeWords(site, isRelease);
if (isRelease) {
  writeFileSync(join(site, "licences.txt"), licences());
  for (const page of ["app", "full_app", "studio", "scanner"]) {
    shrink(join(site, page));
    shortenNames(join(site, page));
  }
  // The scripts that wasm-bindgen writes beside each program.
  const glue = readdirSync(site).filter((file) => file.endsWith("_bg.wasm")).map((file) => file.replace("_bg.wasm", ".js"));
  minify([...glue, "launch.js", "pictures.js"], "--format=esm");
  minify(["start.js"], "--target=es5");
  minify(["style.css", "full_app.css", "studio.css", "scanner.css"], `--target=${BROWSERS}`);
}

const files = readdirSync(site, { withFileTypes: true }).flatMap((entry) => (entry.isFile() ? [entry.name] : [])).sort();
const hash = createHash("sha256").update(text("static/offline.js"));
files.forEach((file) => hash.update(readFileSync(join(site, file))));
const folder = `code-${hash.digest("hex").slice(0, 12)}/`;

mkdirSync(join(site, folder));
const placed = files.map((file) => {
  if (/\.(js|css|wasm|woff2)$/.test(file)) {
    renameSync(join(site, file), join(site, folder, file));
    return folder + file;
  }
  if (file.endsWith(".html")) {
    // Trunk's live reload is an inline script, which the policy would stop.
    const policy = isRelease ? `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />` : "";
    const page = text(join(site, file)).replaceAll('"code/', `"${folder}`).replace(/<link data-trunk.*/g, "").replace(/\s*\n\s*/g, "\n");
    writeFileSync(join(site, file), page.replace("<title>", `${policy}<title>`));
  }
  return file === "index.html" ? "./" : file;
});
if (existsSync(join(site, "snippets"))) throw new Error("JavaScript snippets are not placed with the code");

// A development build keeps nothing, so that a reload always shows the latest change.
const build = JSON.stringify({ folder, files: placed.filter((file) => !NOT_FOR_OFFLINE.includes(file)) });
const offline = text("static/offline.js").replace(/const BUILD = .*;/, `const BUILD = ${build};`);
writeFileSync(join(site, "offline.js"), isRelease ? offline : "self.skipWaiting();\n");
