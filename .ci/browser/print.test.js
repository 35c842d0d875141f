// The pages that a coach prints or hands out: the statements, and the results of a class.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";

import { PHONE, TOOLS, assertFitsWidth, generate, read, run, visit, write } from "./helpers.js";

/** The number of A4 sheets that the page needs. */
async function sheets(page) {
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString("latin1");
  assert.match(pdf, /MediaBox \[0 0 59[45]\.?\d* 84[12]/);
  return pdf.match(/\/Type \/Page\b/g).length;
}

const hasPicture = (page) =>
  page
    .locator("img")
    .first()
    .evaluate((image) => image.naturalWidth > 0);

/** The text on each sheet. */
async function texts(page) {
  const pdf = await page.pdf({ preferCSSPageSize: true });
  return execFileSync("pdftotext", ["-layout", "-", "-"], { input: pdf, encoding: "utf8" })
    .split("\f")
    .slice(0, -1);
}

test("a paper has a cover and page numbers, and no sample or table is parted from its label", async () => {
  for (const tool of TOOLS) {
    for (const [language, labels] of Object.entries({
      en: ["Notes", "Input", "Output", "Special"],
      zh: ["注意事项", "输入", "输出", "测试点编号"],
    })) {
      run(tool, ["statement", "--noip", "--lang", language, "--html", "statement.html"]);
      const page = await visit("statement.html", PHONE);
      await assertFitsWidth(page);
      assert.ok((await hasPicture(page)) && (await sheets(page)) <= 4, `${tool} ${language}`);
      const all = await texts(page);
      all.forEach((text, index) => assert.match(text, new RegExp(`${index + 1} */ *${all.length}\\s*$`)));
      assert.ok(all[0].includes(labels[0]) && !all[0].includes("≤"));
      const squeezed = all.map((text) => text.replace(/\s/g, ""));
      for (const [label, end] of [
        [labels[1], "in"],
        [labels[2], "out"],
      ]) {
        const whole = label + read(`testdata/${tool}/sample.${end}`).replace(/\s/g, "");
        assert.ok(
          squeezed.some((text) => text.includes(whole)),
          `${tool} ${language} ${label}`,
        );
      }
      assert.match(
        all.find((text) => text.includes(labels[3])),
        /( to |～)20/,
      );
    }
  }
});

test("both answers on a student's page can be read whole, on a phone and on paper", async () => {
  write(
    "prisoners/Li/prisonbreak.cpp",
    read("crates/prisonbreak/problem/solutions/wrong_answer/ignores_guards.cpp"),
  );
  write("prisons/1.in", "3 3\n###\n#XP\n###\n0 0\n");
  run("prisonbreak", ["judge", "prisoners", "--tests", "prisons", "--report", "escapes"], "", 1);
  const page = await visit("escapes/students/Li.html", PHONE);
  assert.ok(
    await page
      .locator("pre")
      .evaluateAll((all) => all.length >= 3 && all.every((each) => each.scrollWidth <= each.clientWidth)),
  );
  const printed = (await texts(page)).join();
  assert.ok(
    printed.includes("You can escaped in 1 minute(s).") &&
      printed.includes("My good friend, may God bless you!"),
  );
});

test("a student can download an input that is too large to show, and a wide map does not wrap", async () => {
  const input = generate("prisonbreak", "--shape longest --rows 300 --cols 300 --cases 1");
  const wrongIfWide = read("crates/prisonbreak/problem/solutions/accepted/solution.cpp").replace(
    'prison = "";',
    'for (volatile int i = rows; i > 200;) {} if (cols >= 150) cout << "?"; prison = "";',
  );
  write("large/Wu/prisonbreak.cpp", wrongIfWide);
  write("large-tests/1.in", input);
  run(
    "prisonbreak",
    ["judge", "large", "--tests", "large-tests", "--time-limit", "0.3", "--report", "slow"],
    "",
    1,
  );
  const page = await visit("slow/students/Wu.html", PHONE);
  assert.match(await page.locator("body").innerText(), /1 map of 300×300.*obstacles fill .*300 300\n/s);
  const [download] = await Promise.all([page.waitForEvent("download"), page.click("a[download]")]);
  const unzip = [
    "-c",
    "import sys, zipfile; print(zipfile.ZipFile(sys.argv[1]).read('failure.in').decode(), end='')",
  ];
  assert.equal(execFileSync("python3", [...unzip, await download.path()], { encoding: "utf8" }), input);

  const row = "X" + "#".repeat(179);
  write("wide-tests/1.in", `1 180\n${row}\n0 0\n`);
  run("prisonbreak", ["judge", "large", "--tests", "wide-tests", "--report", "wide"], "", 1);
  const wide = await visit("wide/students/Wu.html", PHONE);
  const [shown] = (await wide.locator(".texts pre").first().textContent()).match(/[X#.]{150,}/);
  assert.ok((await texts(wide)).join().includes(shown));
});

test("the pages of a class fit a phone, print, and keep names as text", async () => {
  const hostile = "<img src=x onerror=alert(1)> #1 & 100%";
  const wrong = read("crates/keychest/problem/solutions/wrong_answer/chest_blocks.cpp");
  write(`class/${hostile}/keychest.cpp`, wrong);
  write("class/张三/keychest/keychest.cpp", read("crates/keychest/problem/solutions/accepted/solution.cpp"));
  for (const language of ["en", "zh"]) {
    for (const tool of ["keychest", "pushbox"])
      run(tool, ["judge", "class", "--report", "results", "--lang", language], "", 1);
    const page = await visit("results/index.html", PHONE);
    assert.deepEqual(await page.locator("td.name").allInnerTexts(), ["张三", hostile]);
    await assertFitsWidth(page);
    assert.ok((await sheets(page)) <= 2);

    await page.tap(`a:has-text("100%")`);
    await page.waitForURL(/students/);
    const text = await page.locator("body").innerText();
    assert.ok(
      text.includes(language === "en" ? "cannot cross the chest" : "不能经过宝箱") && !text.includes("张三"),
      text,
    );
    assert.equal(await page.locator(".tests li").count(), 20);
    await assertFitsWidth(page);
    assert.ok((await hasPicture(page)) && (await sheets(page)) <= 4);
  }
});
