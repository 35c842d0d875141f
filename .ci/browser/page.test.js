// Drives the page of `show --html` in Chromium. The tools must be built: `cargo build --bins`.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, afterEach, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const root = join(import.meta.dirname, "../..");
const scratch = mkdtempSync(join(tmpdir(), "page-"));
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** Console messages, exceptions, dialogs and requests. No test may cause one. */
const trouble = [];
afterEach(() => assert.deepEqual(trouble.splice(0), []));

const run = (tool, args, input) =>
  execFileSync(join(root, "target/debug", tool), args, { input, encoding: "utf8", maxBuffer: 1 << 26 });
const generate = (tool, options) => run(tool, ["gen", ...options.split(" ")]);
const sample = (tool) => readFileSync(join(root, "testdata", tool, "sample.in"));

async function open(tool, input, { args = [], output, ...device } = {}) {
  const [file, theirs] = [join(scratch, "page.html"), join(scratch, "theirs")];
  writeFileSync(theirs, output ?? "");
  run(tool, ["show", "--html", file, ...args, ...(output ? ["--output", theirs] : [])], input);
  const page = await browser.newPage(device);
  const url = pathToFileURL(file).href;
  page.on("console", (message) => trouble.push(message.text()));
  page.on("pageerror", (error) => trouble.push(error.stack));
  page.on("dialog", (dialog) => trouble.push(dialog.message()));
  page.on("request", (request) => request.url() === url || trouble.push(request.url()));
  await page.goto(url);
  return page;
}

const message = (page) => page.textContent("#message");
const time = async (page) => Number(await page.inputValue("#slider"));
const picture = (page, id) => page.$eval(id, (canvas) => canvas.toDataURL());

/** What the last frame must say, for each answer in the solver's output. */
const ENDINGS = {
  pushbox: (output) =>
    output.match(/^([nsew]+|Impossible\.)$/gim).map((moves) => {
      const pushes = moves.replace(/[nsew]/g, "").length;
      return moves === "Impossible." ? /Impossible/ : new RegExp(` ${pushes} push(es)? and ${moves.length} moves?\\.`);
    }),
  keychest: (output) => output.match(/.+/g).map((steps) => new RegExp(`The answer is ${steps}\\.`)),
  prisonbreak: (output) =>
    output.match(/\d+ minute|good friend/g).map((words) => new RegExp(words === "good friend" ? "no way out" : `takes ${words}`)),
};

for (const tool of Object.keys(ENDINGS)) {
  test(`${tool}: the last frame has the solver's answer`, async () => {
    for (const options of ["--rows 9 --cols 10 --cases 42", "--rows 31 --cols 32 --cases 10"]) {
      const input = generate(tool, options);
      const page = await open(tool, input);
      const endings = ENDINGS[tool](run(tool, [], input));
      assert.equal(await page.locator("#case option").count(), endings.length);
      for (const [index, ending] of endings.entries()) {
        await page.selectOption("#case", { index });
        await page.keyboard.press("End");
        assert.match(await message(page), ending);
      }
    }
  });

  test(`${tool}: it fits a phone and a projector, in light and dark`, async () => {
    const pictures = new Set();
    for (const [width, height] of [[360, 740], [1920, 1080]]) {
      for (const colorScheme of ["light", "dark"]) {
        const output = run(tool, [], sample(tool));
        const page = await open(tool, sample(tool), { viewport: { width, height }, colorScheme, output, args: ["--lang", "zh"] });
        for (const view of ["#route", "#search"]) {
          await page.click(view);
          await page.keyboard.press("End");
          assert.match(await message(page), /^\p{Script=Han}/u);
          assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width);
        }
        const map = await page.locator("#search-map").boundingBox();
        assert.ok(map.width > width / 4 && map.y + map.height < height, JSON.stringify(map));
        pictures.add(await picture(page, "#search-map"));
      }
    }
    assert.equal(pictures.size, 4);
  });
}

test("the controls move through the search", async () => {
  const page = await open("keychest", "S**\n*#*\n*KB\n");
  const start = await picture(page, "#search-map");
  await page.click("#forward");
  assert.equal(await message(page), "Cell (1, 1) leaves the queue, and adds 2 new neighbours at distance 1.");
  assert.deepEqual(await page.locator("#queue li").allTextContents(), ["(2, 1)", "(1, 2)"]);
  assert.notEqual(await picture(page, "#search-map"), start);
  await page.click("#back");
  assert.equal(await picture(page, "#search-map"), start);

  await page.fill("#slider", "5");
  for (const [key, expected] of [["ArrowRight", 6], ["ArrowLeft", 5], ["ArrowLeft", 4]]) {
    await page.keyboard.press(key);
    assert.equal(await time(page), expected);
  }
  await page.hover("#search-map", { position: { x: 5, y: 5 } });
  assert.equal(await page.textContent("#inspect"), "(1, 1) Distance 0");

  await page.clock.install();
  await page.click("#play");
  await page.clock.runFor(1500);
  await page.click("text=Pause");
  const paused = await time(page);
  await page.clock.runFor(5000);
  assert.ok(paused > 4 && paused === (await time(page)));
  await page.click("text=Play");
  await page.clock.runFor(60_000);
  assert.match(await message(page), /The answer is 4\./);
  assert.equal(await page.textContent("#play"), "Play");
});

test("a shorter arrival replaces the first", async () => {
  const page = await open("pushbox", "S...\n.B..\n....\n...T\n");
  await page.click("#replacement");
  const [, before, after] = (await message(page)).match(/took (\d+) moves.* only (\d+) moves/);
  assert.ok(Number(after) < Number(before));
  assert.match(await page.textContent("#queue .old"), new RegExp(` ${before}$`));
  assert.match(await page.textContent("#queue .new"), new RegExp(` ${after}$`));
});

test("their route stops at its first mistake", async () => {
  const page = await open("pushbox", "2 6\n......\nSB...T\n", { output: "Maze #1\nEnsEEE\n" });
  await page.clock.install();
  await page.click("#play");
  await page.clock.runFor(60_000);
  assert.equal(await time(page), 2);
  assert.match(await message(page), /first mistake.* 6 moves where 4 are enough/);
  const stopped = await picture(page, "#their-map");
  await page.keyboard.press("End");
  assert.equal(await page.textContent("#our-move"), "Move 4. Push the box east.");
  assert.equal(await page.textContent("#their-move"), "Move 2. Walk north.");
  assert.equal(await picture(page, "#their-map"), stopped);
});

test("hostile output stays text", async () => {
  for (const output of ["</script><script>alert(1)</script>", "<img src=x onerror=alert(1)>", "<!--<script> $& {0} ${1}"]) {
    for (const tool of Object.keys(ENDINGS)) {
      const page = await open(tool, sample(tool), { output });
      assert.ok((await message(page)).includes(output), await message(page));
      assert.equal(await page.locator("img, script").count(), 2);
    }
  }
});

test("a map of a million cells goes a layer at a time", async () => {
  const row = (index) => (index === 500 ? `${".".repeat(500)}X${".".repeat(499)}` : ".".repeat(1000));
  const page = await open("prisonbreak", Array.from({ length: 1000 }, (_, index) => row(index)).join("\n"));
  await page.fill("#slider", "100");
  assert.equal(await message(page), "The frontier is at distance 100, and has 400 cells.");
  await page.keyboard.press("End");
  assert.match(await message(page), /takes 499 minutes/);
});
