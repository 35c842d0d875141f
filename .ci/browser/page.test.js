// The page of `show --html`, `stress --save` and `explain --html`.
import assert from "node:assert/strict";
import { test } from "node:test";

import {
  PHONE,
  PROJECTOR,
  TOOLS,
  assertFitsWidth,
  generate,
  read,
  run,
  sample,
  visit,
  write,
} from "./helpers.js";

function show(tool, input, { args = [], output, ...device } = {}) {
  run(
    tool,
    ["show", "--html", "page.html", ...args, ...(output ? ["--output", write("theirs", output)] : [])],
    input,
  );
  return visit("page.html", device);
}

/** The page of a failure, and the report that goes with it. */
async function failure(tool, args, device, input) {
  const report = JSON.parse(run(tool, ["stress", "--json", "--save", "found", ...args], input, 1));
  return [await visit("found/failure.html", device), report];
}

const caption = (page) => page.locator(".caption").first().textContent();
const time = async (page) => Number(await page.inputValue("#slider"));
const picture = (page, index = 0) =>
  page
    .locator(".map canvas")
    .nth(index)
    .evaluate((canvas) => canvas.toDataURL());
const legend = (page) => page.locator("#legend li").allTextContents();

/** The centre of a cell on the screen. The map is at the bottom right of its canvas. */
async function centre(page, [row, col], [rows, cols]) {
  await page.locator(".map canvas").first().scrollIntoViewIfNeeded();
  const { x, y, width, height } = await page.locator(".map canvas").first().boundingBox();
  const side = rows === cols ? (width * 0.93) / cols : (width - height) / (cols - rows);
  return [x + width - (cols - col + 0.5) * side, y + height - (rows - row + 0.5) * side];
}

/** What the last frame must say, for each answer in the solver's output. */
const ENDINGS = {
  pushbox: (output) =>
    output.match(/^([nsew]+|Impossible\.)$/gim).map((moves) => {
      const pushes = moves.replace(/[nsew]/g, "").length;
      return moves === "Impossible."
        ? /Impossible/
        : new RegExp(` ${pushes} push(es)? and ${moves.length} moves?\\.`);
    }),
  keychest: (output) => output.match(/.+/g).map((steps) => new RegExp(`The answer is ${steps}\\.`)),
  prisonbreak: (output) =>
    output
      .match(/\d+ minute|good friend/g)
      .map((words) => new RegExp(words === "good friend" ? "no way out" : `takes ${words}`)),
};

for (const tool of TOOLS) {
  test(`${tool}: the last frame has the solver's answer`, async () => {
    for (const options of ["--rows 9 --cols 10 --cases 42", "--rows 31 --cols 32 --cases 10"]) {
      const input = generate(tool, options);
      const page = await show(tool, input);
      const endings = ENDINGS[tool](run(tool, [], input));
      assert.equal(await page.locator("#case option").count(), endings.length);
      for (const [index, ending] of endings.entries()) {
        await page.selectOption("#case", { index });
        await page.keyboard.press("End");
        assert.match(await caption(page), ending);
      }
    }
  });

  test(`${tool}: it fits a phone and a projector, in light and dark`, async () => {
    const pictures = new Set();
    for (const device of [PHONE, PROJECTOR]) {
      for (const colorScheme of ["light", "dark"]) {
        const output = run(tool, [], sample(tool));
        const page = await show(tool, sample(tool), {
          ...device,
          colorScheme,
          output,
          args: ["--lang", "zh"],
        });
        for (const view of ["#route", "#search"]) {
          await page.click(view);
          await page.keyboard.press("End");
          await assertFitsWidth(page);
        }
        assert.doesNotMatch(await page.locator("body").innerText(), /[a-z]{3} [a-z]{3}/);
        pictures.add(await picture(page));
      }
    }
    assert.equal(pictures.size, 4);
  });
}

test("after a crash, a timeout or a typo, the page says what the terminal says", async () => {
  for (const script of ["echo 2; kill -SEGV $$", "while :; do :; done", "echo 2; echo done", "echo '2.'"]) {
    const args = ["--input", "-", "--time-limit", "0.2", "--", "sh", "-c", script];
    const [page, report] = await failure("keychest", args, PHONE, "1 1 3 SKB");
    const text = await page.locator("body").innerText();
    for (const part of [
      report.title,
      report.details,
      ...(report.evidence?.split("\n") ?? []),
      report.input.trim(),
      report.output,
      report.mistake_name ?? report.symptom,
    ]) {
      assert.ok(text.includes(part), `${part}\n${text}`);
    }
    assert.deepEqual((await page.locator(".texts pre").allTextContents()).slice(1, 3), [
      report.output,
      report.expected,
    ]);
    assert.doesNotMatch(text + (await page.textContent("#case")), /answer is right|✓/);
    await assertFitsWidth(page);
  }
});

test("after a wrong answer, it opens on the first mistake, and can play the mistaken search", async () => {
  const source = write("a.cpp", read("crates/pushbox/problem/solutions/wrong_answer/first_visit_wins.cpp"));
  const difference =
    /^Here the right search finds a better route, .* keeps the first route\.$|^Both searches end here: /;
  for (const seed of ["1", "3"]) {
    const [page, report] = await failure("pushbox", [source, "--seed", seed], PHONE);
    assert.match(await page.textContent("#report"), /acts like a search that keeps the first route/);
    assert.equal(await page.textContent("#message"), report.details);
    assert.match(
      await page.locator(".panel h2").last().textContent(),
      new RegExp(`^Yours: .*first mistake at move ${await time(page)}$`),
    );
    await page.tap("#difference");
    assert.match(await page.locator(".panel h2").last().textContent(), /a model, not your program/);
    assert.match(await page.textContent("#message"), difference);
    await assertFitsWidth(page);
  }
});

test("the two searches are the same up to their first difference", async () => {
  run("keychest", ["explain", "--mistake", "direction", "--html", "mistake.html"]);
  const page = await visit("mistake.html", PROJECTOR);
  assert.match(
    await page.textContent("#message"),
    /^Here the right search adds .*\. A search with this mistake does not\.$/,
  );
  assert.notEqual(await picture(page, 0), await picture(page, 1));
  await page.click("#back");
  assert.equal(await picture(page, 0), await picture(page, 1));
});

test("a search by moves first differs from Dijkstra's where it takes a state with more pushes", async () => {
  run("pushbox", ["explain", "--mistake", "moves-first", "--html", "mistake.html"]);
  const page = await visit("mistake.html", PROJECTOR);
  const [right, wrong] = [...(await page.textContent("#message")).matchAll(/pushes (\d+)/g)].map(
    ([, pushes]) => Number(pushes),
  );
  assert.ok(right < wrong, await page.textContent("#message"));
});

test("stray marks are drawn, and the mark is on the first wrong step", async () => {
  const input = "5 5\n#.###\n#...#\n#X#.#\n#...#\n#####\n0 0\n";
  const answer = (...rows) => `You can escaped in 2 minute(s).\n${rows.join("\n")}\n#####\n`;
  const stray = await show("prisonbreak", input, { output: answer("#w###", "#w..#", "#X#.#", "#..w#") });
  assert.ok((await legend(stray)).includes("other marks"));
  assert.match(await stray.textContent("#message"), /row 4, column 4 is marked/);
  const detour = await show("prisonbreak", input, { output: answer("#.###", "#...#", "#X#w#", "#www#") });
  assert.equal(await time(detour), 1);
});

test("one garbled answer of 20 spoils no other, and the wrong ones are easy to find", async () => {
  for (const tool of TOOLS) {
    const input = generate(tool, "--shape open --rows 5 --cols 6 --cases 20");
    const separator = tool === "keychest" ? "\n" : "\n\n";
    const answers = run(tool, [], input).split(separator);
    for (const index of [6, 14]) answers[index] = answers[index].replace(/./, "?");
    const page = await show(tool, input, { output: answers.join(separator), ...PHONE });
    assert.equal(await page.textContent("#report"), "Your output is wrong on 2 of 20 cases.");
    for (const expected of ["6", "14", "6"]) {
      assert.equal(await page.inputValue("#case"), expected);
      await page.tap("#wrong");
    }
  }
});

test("the editorial's first mistake has a replacement on its own map, and pointing shows the better route", async () => {
  const table = run("pushbox", ["explain", "--mistake", "1"]).split("```")[1].split("\n").slice(2);
  const page = await show("pushbox", table.map((line) => line.split("|")[0]).join("\n"), PROJECTOR);
  await page.click("#replacement");
  const [, before, after] = (await caption(page)).match(/ moves (\d+)\. .* moves (\d+),/).map(Number);
  assert.ok(after < before);
  assert.match(await page.textContent(".queue .old"), new RegExp(` ${before}$`));
  assert.match(
    (await page.locator(".queue .new").allTextContents()).join("\n"),
    new RegExp(` ${after}$`, "m"),
  );
  assert.ok((await legend(page)).includes("the route that it replaces"));

  const open = await show("pushbox", "S...\n.B..\n....\n...T\n", PROJECTOR);
  await open.keyboard.press("End");
  await open.mouse.move(...(await centre(open, [4, 4], [4, 4])));
  const moves = run("pushbox", [], "4 4\nS...\n.B..\n....\n...T\n").split("\n")[1].length;
  assert.match(await open.textContent(".inspect"), new RegExp(`^box \\(4, 4\\).* moves ${moves}$`));
});

test("a 20×20 map fills a projector, with its numbers, and the queue shows what changed", async () => {
  const page = await show(
    "pushbox",
    generate("pushbox", "--shape open --rows 20 --cols 20 --cases 1 --seed 3"),
    PROJECTOR,
  );
  const map = await page.locator(".map canvas").boundingBox();
  assert.ok(map.height > 850 && map.y + map.height <= 1080, JSON.stringify(map));
  const numbers = await page.evaluate(() => {
    const [drawn, { fillText }] = [[], CanvasRenderingContext2D.prototype];
    CanvasRenderingContext2D.prototype.fillText = (text) => drawn.push(text);
    document.getElementById("forward").click();
    CanvasRenderingContext2D.prototype.fillText = fillText;
    return drawn;
  });
  assert.equal(numbers.filter((text) => text === "20").length, 2);
  while ((await page.locator(".queue .gap").count()) === 0 || (await caption(page)).includes("adds 0"))
    await page.keyboard.press("ArrowRight");
  const changed = await page.locator(".queue .new").last().boundingBox();
  assert.ok(changed.y + changed.height <= 1080);
});

// The time of a step is for a benchmark. This counts what makes it long: the calls that draw.
test("a step on a million cells draws little, in the search and on a long route", async () => {
  for (const shape of ["longest", "guards"]) {
    const page = await show(
      "prisonbreak",
      generate("prisonbreak", `--shape ${shape} --rows 1000 --cols 1000 --cases 1`),
    );
    for (const view of ["#search", "#route"]) {
      await page.click(view);
      await page.keyboard.press("End");
      const [calls, milliseconds] = await page.evaluate(() => {
        let calls = 0;
        const pen = document.querySelector(".map canvas").getContext("2d");
        for (const name of ["fill", "stroke", "lineTo", "fillText", "fillRect"]) {
          const draw = pen[name].bind(pen);
          pen[name] = (...values) => (calls++, draw(...values));
        }
        const start = performance.now();
        for (let step = 0; step < 10; step++) document.getElementById("back").click();
        return [calls / 10, (performance.now() - start) / 10];
      });
      console.log(`${shape} ${view}: ${milliseconds.toFixed(0)} ms a step`);
      assert.ok(calls > 0 && calls < 6000, `${calls}`);
    }
  }
});

test("a tap points until the next step, and a swipe never leaves the map", async () => {
  const page = await show("keychest", "S***\n*#**\n*KB*\n", PHONE);
  await page.keyboard.press("End");
  const [hint, [x, y]] = [await page.textContent(".inspect"), await centre(page, [3, 3], [3, 4])];
  await page.touchscreen.tap(x, y);
  assert.equal(await page.textContent(".inspect"), "(3, 3) at distance 1");
  await page.tap("#back");
  assert.equal(await page.textContent(".inspect"), hint);

  const session = await page.context().newCDPSession(page);
  const touch = (type, ...touchPoints) => session.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", { x, y });
  for (let left = x; left > 0; left -= 30) {
    await touch("touchMove", { x: left, y });
    assert.match(await page.textContent(".inspect"), /^(\(3, [1-3]\)|Point at)/);
  }
  await touch("touchCancel");
  assert.equal(await page.textContent(".inspect"), hint);
});

test("the space bar plays and pauses after any click, and a reload keeps the place", async () => {
  const page = await show("keychest", "2\n1 3\nSKB\n3 3\nS**\n*#*\n*KB\n");
  await page.clock.install();
  await page.selectOption("#case", "1");
  await page.click("#forward");
  assert.equal(await caption(page), "Out of the queue: (1, 1) at distance 0. It adds 2 new states.");
  assert.deepEqual(await page.locator(".queue li").allTextContents(), ["(2, 1) 1", "(1, 2) 1"]);
  await page.keyboard.press("Space");
  assert.equal(await page.textContent("#play"), "Pause");
  await page.clock.runFor(1500);
  await page.keyboard.press("Space");
  const paused = await time(page);
  await page.clock.runFor(5000);
  assert.ok(paused > 1 && paused === (await time(page)));
  await page.reload();
  assert.deepEqual([await page.inputValue("#case"), await time(page)], ["1", paused]);
  await page.click("#play");
  await page.clock.runFor(60_000);
  assert.match(await caption(page), /The answer is 4\./);
  assert.equal(await page.textContent("#play"), "Play");
});

test("the legend lists only what the view can draw", async () => {
  const page = await show("prisonbreak", "###\n#X.\n###\n");
  assert.deepEqual(await legend(page), [
    "prisoner",
    "in the queue",
    "visited",
    "the distance",
    "the current route",
  ]);
  await page.click("#route");
  assert.deepEqual(await legend(page), ["prisoner", "where the prisoner is now", "the way out"]);
});

test("hostile output stays text", async () => {
  for (const output of [
    "</script><script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    "<!--<script> $& {0} ${1}",
  ]) {
    for (const tool of TOOLS) {
      const page = await show(tool, generate(tool, "--cases 1 --rows 5 --cols 5"), { output });
      assert.ok((await page.textContent("#message")).includes(output));
      assert.equal(await page.locator("img, script").count(), 2);
    }
  }
});

test("for every mistake that has a page, the two panels part at the first difference, and not before", async () => {
  const panels = async (page) => [await picture(page, 0), await picture(page, 1)];
  const queues = (page) => page.locator(".queue").allInnerTexts();
  const common = ["direction", "depth-first", "edge", "ignores-walls"];
  for (const [tool, ids] of Object.entries({
    keychest: ["wraps", "markers-block", "chest-blocks", "old-marks", "adds-no-route", "skips-key"],
    prisonbreak: ["ignores-guards", "start-on-border"],
    pushbox: [
      "wraps",
      "markers-block",
      "first-visit",
      "moves-first",
      "no-side",
      "long-walk",
      "through-box",
      "queue-order",
    ],
  })) {
    for (const id of [...common, ...ids]) {
      run(tool, ["explain", "--mistake", id, "--html", "mistake.html"]);
      const page = await visit("mistake.html", PROJECTOR);
      const [[right, wrong], captions] = [
        await panels(page),
        await page.locator(".caption").allTextContents(),
      ];
      const top = async () => (await page.locator(".map").first().boundingBox()).y;
      const [place, lists] = [await top(), await queues(page)];
      assert.ok(
        id === "adds-no-route" || right !== wrong || lists[0] !== lists[1] || captions[0] !== captions[1],
        `${tool} ${id}`,
      );
      assert.ok(
        id === "adds-no-route" ? captions[0] !== captions[1] : id !== "long-walk" || right !== wrong,
        `${tool} ${id}`,
      );
      assert.equal(await page.getAttribute("#message", "class"), "alert");
      await page.keyboard.press("ArrowLeft");
      const before = await queues(page);
      assert.equal(before[0], before[1], `${tool} ${id}`);
      assert.equal(await top(), place);
      await page.close();
    }
  }
});

test("the queue loses the state that is announced, and strikes out each entry that is replaced", async () => {
  const page = await show("pushbox", read("docs/teach.md").split("```map\n")[1].split("```")[0], PROJECTOR);
  const entries = (selector) => page.locator(selector).allTextContents();
  let replacements = 0;
  while (await page.isEnabled("#forward")) {
    const before = await entries(".queue li:not(.old, .gap)");
    await page.keyboard.press("ArrowRight");
    const [text, after] = [await caption(page), await entries(".queue li")];
    const count = text.split("A shorter arrival").length - 1;
    assert.equal((await entries(".queue .old")).length, count, text);
    replacements = Math.max(replacements, count);
    const [, box, player, pushes, moves] =
      text.match(/(?:queue|goal): box (.*?\)) with player (.*?\)) at pushes (\d+), moves (\d+)/) ?? [];
    if (box && pushes > 0 && before.length < 24) {
      assert.deepEqual(
        before.filter((entry) => !after.includes(entry)),
        [`${box}${player} ${pushes}, ${moves}`],
        text,
      );
    }
  }
  assert.equal(replacements, 2);
});

test("a small screen shows the legend and the queue, and Page Down reaches the outputs", async () => {
  const source = write("a.cpp", read("crates/keychest/problem/solutions/wrong_answer/old_marks.cpp"));
  for (const viewport of [
    { width: 1280, height: 720 },
    { width: 1366, height: 650 },
  ]) {
    const lesson = await show("pushbox", sample("pushbox"), { viewport });
    await lesson.selectOption("#case", "2");
    await lesson.keyboard.press("PageDown");
    assert.equal(await time(lesson), 1);
    const [page] = await failure("keychest", [source], { viewport });
    for (const each of [lesson, page]) {
      const { y, height } = await each.locator("#legend").boundingBox();
      assert.ok(y + height <= viewport.height, `${y + height}`);
    }
    await page.keyboard.press("PageDown");
    await page.waitForFunction(
      () => document.querySelector(".texts").getBoundingClientRect().bottom <= innerHeight,
      null,
      { polling: 100, timeout: 10_000 },
    );
  }
});

test("Page Down steps through a lesson, even if the page is a little higher than the window", async () => {
  const page = await show("pushbox", sample("pushbox"), { viewport: { width: 700, height: 400 } });
  assert.ok(await page.evaluate(() => document.documentElement.scrollHeight > innerHeight));
  await page.keyboard.press("PageDown");
  assert.equal(await time(page), 1);
});

test("on a phone, a 20×20 map keeps its numbers, also beside another", async () => {
  const input = generate("pushbox", "--shape open --rows 20 --cols 20 --cases 1 --seed 3");
  const page = await show("pushbox", input, { ...PHONE, output: run("pushbox", [], input) });
  for (const view of ["#route", "#search"]) {
    await page.click(view);
    const widths = await page
      .locator(".map canvas")
      .evaluateAll((all) => all.map((each) => each.offsetWidth));
    assert.ok(Math.min(...widths) >= 20 * 13, `${view} ${widths}`);
    await assertFitsWidth(page);
  }
  assert.ok((await legend(page)).includes("the fewest pushes to this cell"));
});

test("the marks that block the second search are drawn", async () => {
  run("keychest", ["explain", "--mistake", "old-marks", "--html", "mistake.html"]);
  const page = await visit("mistake.html", PROJECTOR);
  assert.match(await page.textContent("#message"), /crossed out/);
  // Before the first difference, the crosses are all that tells the two pictures apart.
  await page.click("#back");
  assert.notEqual(await picture(page, 0), await picture(page, 1));
  await page.keyboard.press("Home");
  assert.equal(await picture(page, 0), await picture(page, 1));
});

test("a map with no route does not ask to be played", async () => {
  const page = await show("keychest", "SK#B\n");
  await page.click("#route");
  assert.doesNotMatch(await page.locator("body").innerText(), /Press Play/);
});
