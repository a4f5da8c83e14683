import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync } from "node:fs";
import { createServer } from "node:http";
import { Player, TINY, expect, test } from "./player.js";

test("the tarball runs as it is, under its content policy", async ({ player, page, site }, info) => {
  site.folder = info.outputPath("unpacked");
  mkdirSync(site.folder);
  execFileSync("tar", ["-xzf", "ninefold-site.tar.gz", "-C", site.folder]);
  await (await player.open(TINY)).showProof();
  await expect(page.locator("[http-equiv=Content-Security-Policy]")).toHaveAttribute("content", /^default-src 'none'/);
  const { icons } = await (await page.request.get(`${site.url}manifest.webmanifest`)).json();
  for (const file of ["social.png", ...icons.map((icon) => icon.src)]) await expect(await page.request.get(site.url + file)).toBeOK();
  expect(await (await page.request.get(`${site.url}licences.txt`)).text()).toMatch(/^yew /m);
});

test("the embedded view fits a frame", async ({ player, page }) => {
  await page.goto(`${player.url}licences.txt`);
  await page.setContent(`<iframe src="${player.url}?embed#p=${TINY}" width="360" height="600"></iframe>`);
  const frame = page.frameLocator("iframe");
  await expect(frame.getByRole("button", { name: "Hint" })).toBeInViewport({ ratio: 1 });
  await expect(frame.getByRole("link", { name: "Open in Ninefold" })).toHaveAttribute("href", `${player.url}#p=${TINY}`);
  await expect(frame.getByRole("button", { name: "Menu" })).toBeHidden();
});

test("a browser that is too old is told so", async ({ player, page }) => {
  await page.addInitScript(() => (WebAssembly.validate = () => false));
  await page.goto(player.url);
  await player.warns("too old");
});

for (const feature of [":has(", "color-mix(", "cqw", "dvh"]) {
  test(`a browser whose styles lack ${feature} is told that it is too old`, async ({ player, page }) => {
    await page.addInitScript((feature) => {
      const supports = CSS.supports;
      CSS.supports = (condition) => supports(condition.replace(feature, feature.replace(/[a-z]+/, "unknown")));
    }, feature);
    await page.goto(player.url);
    await player.warns("too old");
  });
}

test("a browser with WebAssembly switched off is told so", async ({ player, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(player.url);
  await player.warns("switched off");
});

test.describe("behind a host that redirects pages to their names without .html", () => {
  test.use({ serviceWorkers: "allow" });

  test("the lessons reload offline", async ({ page, site }) => {
    const server = createServer(async ({ url }, response) => {
      if (url.endsWith(".html")) return response.writeHead(308, { location: url.replace(/(index)?\.html$/, "") }).end();
      const file = await fetch(site.url + url.slice(1).replace(/^(studio|scan)$/, "$1.html"));
      const headers = { "content-type": file.headers.get("content-type") ?? "text/plain", "cache-control": "no-store" };
      response.writeHead(file.status, headers).end(Buffer.from(await file.arrayBuffer()));
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const player = new Player(page, `http://localhost:${server.address().port}/`);
    try {
      await player.visit("studio.html#rules");
      await expect(page).toHaveURL(`${player.url}studio#rules`);
      await page.waitForFunction(() => navigator.serviceWorker.controller);
    } finally {
      server.close().closeAllConnections();
    }
    await page.reload();
    await player.says("Each row");
    await player.open(TINY);
    await (await player.visit("studio.html#rules")).says("Each row");
  });
});

test.describe("without JavaScript", () => {
  test.use({ javaScriptEnabled: false });

  test("the page shows a board and says what it needs", async ({ player, page }) => {
    await page.goto(player.url);
    await expect(page.locator("[data-placeholder]")).toBeVisible();
    await expect(page.locator("noscript p")).toBeVisible();
  });
});
