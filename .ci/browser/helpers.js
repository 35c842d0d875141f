// Runs the tools, and opens what they write in Chromium. They must be built: `cargo build --bins`.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { after, afterEach } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const TOOLS = ["keychest", "prisonbreak", "pushbox"];
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };
export const PROJECTOR = { viewport: { width: 1920, height: 1080 } };

const root = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Console messages, exceptions, dialogs and requests. No test may cause one. */
const trouble = [];
afterEach(async () => {
  await Promise.all(browser.contexts().map((context) => context.close()));
  assert.deepEqual(trouble.splice(0), []);
});

export const read = (path) => readFileSync(join(root, path), "utf8");
export const sample = (tool) => read(`testdata/${tool}/sample.in`);

/** Writes a file in the folder where the tools run, and returns its name. */
export function write(name, text) {
  mkdirSync(dirname(join(scratch, name)), { recursive: true });
  writeFileSync(join(scratch, name), text);
  return name;
}

export function run(tool, args, input, status = 0) {
  const result = spawnSync(join(root, "target/debug", tool), args, {
    input,
    cwd: scratch,
    encoding: "utf8",
    maxBuffer: 1 << 26,
  });
  assert.equal(result.status, status, result.stderr);
  return result.stdout;
}

export const generate = (tool, options) => run(tool, ["gen", ...options.split(" ")]);

export async function visit(name, device) {
  const page = await browser.newPage(device);
  const url = pathToFileURL(join(scratch, name)).href;
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on(
    "request",
    (request) => request.url().startsWith(pathToFileURL(scratch).href) || trouble.push(request.url()),
  );
  await page.goto(url);
  return page;
}

export async function assertFitsWidth(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
