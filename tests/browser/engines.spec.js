// The main path in the other engines. Playwright drives only its own builds of them, so each has a small driver here.
import { spawn } from "node:child_process";
import puppeteer from "puppeteer-core";
import { host } from "../../scripts/site/host.mjs";
import { TINY, TINY_SOLVED, expect, test } from "./player.js";

async function firefox() {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: process.env.FIREFOX, defaultViewport: { width: 1280, height: 800 } });
  const page = await browser.newPage();
  return {
    visit: (url) => page.goto(url),
    run: (script) => page.evaluate(script),
    click: (path) => page.click(`xpath/${path}`),
    type: (key) => page.keyboard.press(key),
    close: () => browser.close(),
  };
}

async function webkit() {
  const spare = await host(() => "");
  spare.close();
  const { port } = new URL(spare.url);
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x900x24", process.env.WEBKIT_DRIVER, `--port=${port}`], { detached: true, stdio: "ignore" });
  const call = async (path, body, method = "POST") => {
    const { value } = await (await fetch(`http://127.0.0.1:${port}/${path}`, { method, body: JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  await expect(() => call("status", undefined, "GET")).toPass();
  const session = `session/${(await call("session", { capabilities: {} })).sessionId}`;
  const strokes = (value) => ["keyDown", "keyUp"].map((type) => ({ type, value }));
  return {
    visit: (url) => call(`${session}/url`, { url }),
    run: (script) => call(`${session}/execute/sync`, { script: `return ${script}`, args: [] }),
    click: async (value) => call(`${session}/element/${Object.values(await call(`${session}/element`, { using: "xpath", value }))[0]}/click`, {}),
    type: (key) => call(`${session}/actions`, { actions: [{ type: "key", id: "keys", actions: strokes(key) }] }),
    close: () => call(session, undefined, "DELETE").finally(() => process.kill(-driver.pid)),
  };
}

for (const [name, variable, launch] of [["Firefox", "FIREFOX", firefox], ["WebKit", "WEBKIT_DRIVER", webkit]]) {
  test(`edit, clash, hint, solve and reload in ${name}`, async ({ site }) => {
    test.skip(!process.env[variable], `${variable} is not set`);
    const browser = await launch();
    const gives = (script) => expect.poll(() => browser.run(script));
    const shows = (line) => gives(`[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.dataset.value || ".").join("")`).toBe(line);
    const press = (label) => expect(() => browser.click(`(//button[normalize-space()="${label}"])[last()]`)).toPass();
    try {
      await browser.visit(`${site.url}#p=${TINY}`);
      await shows(TINY);
      await browser.click(`(//*[@role="gridcell"])[2]`);
      await browser.type("1");
      await gives(`document.querySelectorAll("[aria-invalid]").length`).toBe(2);
      for (const label of ["Undo", "Hint", "More", "More", "Apply"]) await press(label);
      await gives(`document.querySelectorAll("[data-value='']").length`).toBe(8);
      for (const label of ["Menu", "Solve"]) await press(label);
      await gives(`document.querySelector("dialog h2").textContent`).toContain("Solve");
      await press("Solve");
      await shows(TINY_SOLVED);
      await browser.visit(`${site.url}index.html`);
      await shows(TINY_SOLVED);
    } finally {
      await browser.close();
    }
  });
}
