// A small static host on loopback, for scripts/serve and the browser tests.
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";

/** @type {Record<string, string>} */
const TYPES = {
  ".css": "text/css",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".wasm": "application/wasm",
  ".webmanifest": "application/manifest+json",
  ".woff2": "font/woff2",
};

/**
 * Serves a folder under `base`. Port 0 takes any free one.
 * @param {() => string} folder asked on each request
 * @returns {Promise<{ url: string, close: () => void }>}
 */
export function host(folder, port = 0, base = "/") {
  const server = createServer(async (request, response) => {
    const path = new URL(request.url ?? "", "http://localhost").pathname.replace(/\/$/, "/index.html");
    const body = path.startsWith(base) && (await readFile(join(folder(), path.slice(base.length))).catch(() => null));
    if (!body) return response.writeHead(404).end("Not found");
    response.writeHead(200, { "content-type": TYPES[extname(path)] ?? "text/plain", "cache-control": "no-cache" }).end(body);
  });
  return new Promise((resolve, reject) => {
    server.on("error", reject).listen(port, "127.0.0.1", () => {
      const { port } = /** @type {import("node:net").AddressInfo} */ (server.address());
      resolve({ url: `http://localhost:${port}${base}`, close: () => void server.close().closeAllConnections() });
    });
  });
}
