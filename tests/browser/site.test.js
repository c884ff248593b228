// What the site does without Python.
import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { after, test } from "node:test";
import { gzipSync } from "node:zlib";

import { LAPTOP, PHONE, SITE, launch, pageOf, recursee, rowsOf, save, serve, visit } from "./visitor.js";

const [browser, host] = [await launch(), await serve()];
after(() => browser.close().then(host.stop));

/** Of the handout that the site prints. */
async function printed(visitor) {
  await visitor.click("#print");
  return (await visitor.page.waitForSelector("iframe")).evaluate((frame) => frame.srcdoc);
}

test("it opens on three discs within 1.5 MB, and fetches no Python", async (t) => {
  const own = await serve();
  t.after(own.stop);
  const visitor = await visit(t, browser, own.address, { before: () => delete Navigator.prototype.serviceWorker });
  await visitor.keys("ArrowRight");
  assert.equal(await visitor.text("#event"), "hanoi(n=2, from=A, to=B, via=C)");
  const files = own.requests.map((url) => path.basename(url.replace(/\/$/, "/index.html")));
  assert.deepEqual(files.map((file) => file.replace(/-\w+/, "")).sort(), ["first.wasm", "index.html", "site.css", "site.js"]);
  assert.ok(files.reduce((sum, file) => sum + gzipSync(fs.readFileSync(path.join(SITE, file))).length, 0) <= 1_500_000);
});

test("every built-in subject goes as in the binary's page, and has a stack version", async (t) => {
  const [site, page] = [await visit(t, browser, host.address), await visit(t, browser, pageOf("1"))];
  const samples = rowsOf("examples").map(({ sample }) => sample);
  assert.deepEqual(await site.page.$$eval("#subject option", (options) => options.map(({ value }) => value)), samples.map((sample) => sample.split(" ")[0]));
  for (const sample of samples) {
    const step = sample === "hello" ? "last" : "1";
    await site.goTo(`subject=${encodeURIComponent(sample)}&step=${step}`);
    await page.open(`${pageOf(...sample.split(" "))}#step=${step}`);
    assert.deepEqual(await site.everyMoment(), await page.everyMoment(), sample);
    for (const visitor of [site, page]) await visitor.keys("v");
    await site.until("#loop-code li");
    assert.equal(await site.text("#with-stack"), await page.text("#with-stack"), sample);
    for (const visitor of [site, page]) await visitor.keys("v");
  }
});

test("a link is not lost to the step before it on a slow machine", async (t) => {
  const visitor = await visit(t, browser, host.address);
  await visitor.goToWhileBusy("subject=fib%205&step=2");
  assert.equal(await visitor.text("#event"), "fib(n=4)");
});

test("move 1e27 of 100 discs is the one of the closed form", async (t) => {
  const visitor = await visit(t, browser, host.address);
  await visitor.fill("#numbers", "100");
  await visitor.fill("#at-move", "1e27");
  await visitor.keys("Enter");
  // With an even number of discs, move k goes from (k & k - 1) % 3 to ((k | k - 1) + 1) % 3, among A, C and B.
  const k = 10n ** 27n;
  const [from, to] = [(k & (k - 1n)) % 3n, ((k | (k - 1n)) + 1n) % 3n].map((peg) => "ACB"[Number(peg)]);
  assert.equal(await visitor.text("#event"), `move disc 28: ${from} → ${to}`);
  const step = BigInt(await visitor.step());
  await visitor.page.evaluate(() => Array.from({ length: 500 }, () => document.querySelector("#step").click()));
  assert.equal(BigInt(await visitor.step()), step + 500n);
  assert.equal((await visitor.texts("#nodes .current")).length, 1);
  await visitor.fill("#numbers", "121");
  await visitor.keys("Enter");
  assert.match(await visitor.text("#alert"), /120/);
});

test("a pasted list gets the binary's verdict, and a way to the right move", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#page=list`);
  for (const list of [recursee("moves", "3").stdout, "1 3\n1 2\n1 3\n1 3\n2 1\n2 3\n1 3\n"]) {
    const [{ verdict, findings }] = rowsOf("check", save("moves.txt", list));
    await visitor.fill("#moves", list);
    await visitor.click("#check-list");
    await visitor.until(`.verdict.${verdict}`);
    const said = await visitor.text("#list-result");
    assert.ok(findings.every(({ message }) => said.replace(/\s/g, "").includes(message.replace(/\s/g, ""))), said);
  }
  await visitor.click("#list-result .suggested");
  await visitor.until("#viewer");
  assert.match(await visitor.text("#progress"), /move 3\/7/);
  await (await visitor.page.$("#list-file")).uploadFile(save("wide.txt", Buffer.from("\ufeff왼쪽 -> 오른쪽\r\n", "utf16le")));
  await visitor.page.waitForFunction(() => document.querySelector("#moves").value === "왼쪽 -> 오른쪽\n");
});

test("exercises mark themselves, the pegs can be played, and progress is kept", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#lesson=puzzle`, { screen: PHONE });
  await visitor.until(".playable");
  const tap = (peg) => visitor.page.locator(`.peg-buttons button:nth-child(${peg})`).click();
  // Two discs go from B to A.
  for (const peg of [2, 3, 2, 3]) await tap(peg);
  assert.match(await visitor.text(".playable .feedback"), /smaller disc 1/);
  await visitor.keys("2", "1", "3", "1");
  assert.equal(await visitor.text(".playable .feedback"), "Right!");
  // Just before disc 4 moves from A to C, the other three are on B.
  for (const [answer, verdict] of [["4 / - / 3 2 1", "wrong"], ["4 / 3 2 1 / -", "right"]]) {
    await visitor.fill("::-p-xpath(//label[contains(., 'Just before')]/input)", answer);
    await visitor.keys("Enter");
    await visitor.until(`.exercise:not(.playable) .feedback.${verdict}`);
  }
  await visitor.reload();
  await visitor.until(".feedback.right");
  assert.match(await visitor.text("#lesson-score"), /^right: 2\//);
  await visitor.click("#to-lessons");
  await visitor.until("#lesson-list a::-p-text(right: 2)");
});

test("every lesson takes the answers of its key, in both languages", async (t) => {
  for (const language of ["en", "ko"]) {
    const visitor = await visit(t, browser, `${host.address}?lang=${language}#page=lessons`);
    for (const { name, title } of rowsOf("lesson", "--lang", language)) {
      await visitor.goTo(`lesson=${name}`);
      await visitor.page.waitForFunction((wanted) => document.querySelector("#lesson-title").textContent === wanted, {}, title);
      const refused = await visitor.page.$$eval(".blank:has(form):not(:has(.program))", (blanks) => blanks.flatMap((blank) => {
        const [field, feedback, [check, giveUp]] = [blank.querySelector("input, textarea"), blank.querySelector(".feedback"), blank.querySelectorAll("button")];
        check.click();
        if (feedback.matches(".shown")) return [];
        giveUp.click();
        field.value = feedback.textContent.split("\n")[0].replace(/^.*?: /, "");
        check.click();
        return feedback.matches(".right") ? [] : [`${field.value}: ${feedback.textContent}`];
      }));
      assert.deepEqual(refused, [], `${name} ${language}`);
    }
  }
});

test("a model answer's tree and code keep their indentation", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#page=lessons`);
  const exercise = "type: open\nask: Why?\nanswer: So.\ntree:\n  f(1)\n    f(0)\nsolution:\n  if n:\n      f(n - 1)";
  await (await visitor.page.$("#lesson-files")).uploadFile(save("open.md", `# A\n\n~~~exercise\n${exercise}\n~~~\n`));
  await visitor.click(".exercise form button");
  await visitor.until(".feedback.shown");
  const shown = await visitor.page.$eval(".feedback.shown", ({ innerText }) => innerText);
  assert.match(shown, /\nf\(1\)\n +f\(0\)\n+if n:\n {4}f\(n - 1\)/);
});

test("on a phone, a lesson's pictures and traces can be read, and there is room to write", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#lesson=call-tree`, { screen: PHONE });
  await visitor.until(".exercise figure");
  const sizes = await visitor.page.$$eval("#lesson svg text", (texts) => texts.map((text) => parseFloat(getComputedStyle(text).fontSize) * text.getScreenCTM().a));
  assert.ok(sizes.length > 20 && Math.min(...sizes) >= 8, String(Math.min(...sizes)));
  assert.deepEqual(await visitor.page.$$eval(".exercise .overflowing:has(table)", (tables) => tables.map((table) => table.scrollWidth > table.clientWidth)), [false]);
  assert.ok(await visitor.page.$eval(".exercise textarea", ({ offsetWidth }) => offsetWidth) > .75 * PHONE.width);
  await visitor.assertAccessible("a lesson with wide trees");
});

test("the menu and Back return to the example's step, however quickly it was left", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#subject=fib%205`);
  for (const [step, comeBack] of [["4", () => visitor.click("#to-examples")], ["7", () => visitor.page.goBack()]]) {
    await visitor.page.evaluate(() => ["step", "step", "step", "to-lessons"].forEach((id) => document.getElementById(id).click()));
    await visitor.until("#lesson-list a");
    await comeBack();
    await visitor.until("#viewer");
    assert.deepEqual([await visitor.page.title(), await visitor.step()], ["fib 5 · recursee", step]);
  }
});

test("a lesson's command opens its own view, whatever was on show before", async (t) => {
  const visitor = await visit(t, browser, host.address);
  await visitor.keys("v");
  await visitor.until("#loop-code li");
  await visitor.goTo("lesson=three-steps");
  await visitor.until("#lesson pre");
  await visitor.page.$$eval("#lesson button", (buttons) => buttons.find((one) => !one.closest(".exercise")).click());
  await visitor.until("#viewer:not([hidden]):not(.beside)");
});

test("new questions ask before they clear an answer that has earned no point", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#lesson=returning`);
  await visitor.until(".exercise input");
  await visitor.fill(".exercise input", "half done");
  await visitor.page.evaluate(() => (window.confirm = () => false));
  await visitor.click("#another-version");
  await visitor.reload();
  await visitor.until(".exercise input");
  assert.equal(await visitor.page.$eval(".exercise input", ({ value }) => value), "half done");
});

test("a lesson's last task opens the learner's answer as a program", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#lesson=your-own`);
  await visitor.until(".exercise textarea");
  await visitor.fill(".exercise textarea", "def digit_sum(n): return 77");
  await visitor.click("#lesson .opens-answer");
  await visitor.until(".cm-line::-p-text(return 77)");
  assert.equal(await visitor.page.$eval("#call", ({ value }) => value), "digit_sum(472)");
});

test("a teacher's file opens with its picture, and prints as the binary prints it", async (t) => {
  const visitor = await visit(t, browser, `${host.address}?lang=ko#page=lessons`);
  const text = "# 내 수업 <b>\r\n\r\n![그림](tower.svg)\r\n\r\n```exercise\r\ntype: solve\r\nof: trace 2\r\n```\r\n";
  const picture = save("tower.svg", '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>');
  await (await visitor.page.$("#lesson-files")).uploadFile(save("수업.md", Buffer.from(`\ufeff${text}`, "utf16le")), picture);
  await visitor.until("#lesson img");
  await visitor.click("#handout summary");
  await visitor.fill("#copies", "3");
  await visitor.fill("#seed", "7");
  assert.equal(await printed(visitor), recursee("handout", "수업.md", "--copies", "3", "--seed", "7", "--lang", "ko", "--format", "html").stdout);
  await visitor.reload();
  await visitor.until("#alert ::-p-text(다시 열어)");
  await (await visitor.page.$("#lesson-files")).uploadFile(save("수업.md", text), picture);
  await visitor.until("#lesson img");
  await visitor.click("#to-lessons");
  await (await visitor.page.$("#lesson-files")).uploadFile(save("broken.md", "# A\n\n```recursee\ntarce 3\n```\n"));
  await visitor.until("#alert p");
  assert.match(await visitor.text("#alert"), /broken\.md.*4.*trace/s);
});

test("a link and kept work of version 1 open, and a link of another version says so", async (t) => {
  const visitor = await visit(t, browser, host.address);
  await visitor.page.evaluate(() => {
    localStorage["recursee.site.1.own"] = '{"code":"mine = 1","input":"","call":"","language":"Java","showsAll":false}';
    localStorage["recursee.site.1.lesson.puzzle"] = '{"seed":"","scored":4,"answers":{"1.0":{"text":"121020","verdict":"right"}}}';
  });
  await visitor.goTo("v=1&code=eJwVy00KgCAQBtCrDN8qwV07d92gA7QRdTSQMfwhIrp7uH_vhSs-wMAHJl5EmUOIiGroowoJNE65RocBNJzNGQa8rAoa2UocNs69Pz2ViVsqd9umYptb-H5uJh3E&step=2");
  await visitor.until(".cm-content");
  assert.deepEqual(await visitor.texts(".cm-line"), ["def f(n):", "    return n"]);
  assert.equal(await visitor.page.$eval("#call", ({ value }) => value), "f(3)");
  await visitor.fill("#call", "f(4)");
  await visitor.reload();
  assert.equal(await visitor.page.$eval("#call", ({ value }) => value), "f(4)");
  await visitor.click("#undo-changes");
  assert.equal(await visitor.page.$eval("#call", ({ value }) => value), "f(3)");
  await visitor.click("#from-a-link a");
  await visitor.until(".cm-line::-p-text(mine = 1)");
  assert.match(await visitor.text("#needs-install"), /^Java needs the installed program/);
  assert.ok(await visitor.page.$eval("#run", ({ disabled }) => disabled));
  await visitor.goTo("lesson=puzzle");
  await visitor.until(".playable .feedback.right");
  for (const link of ["v=2&subject=fib%203", "v=1&code=eJyrVkrOT0lVsl"]) {
    await visitor.goTo(link);
    await visitor.until("#alert ::-p-text(damaged)");
  }
});

test("no button of a lesson, and no other tab, costs the learner their program", async (t) => {
  const visitor = await visit(t, browser, host.address);
  await visitor.write("precious = 1");
  await visitor.open(`${host.address}#lesson=your-own`);
  await visitor.until("#lesson pre::-p-text(recursee trace my.py)");
  await visitor.goTo("page=own");
  await visitor.until(".cm-line::-p-text(precious = 1)");
  const other = await visitor.page.browserContext().newPage();
  await other.goto(`${host.address}#page=own`);
  await other.locator("#call").fill("f(1)");
  await visitor.page.bringToFront();
  await visitor.page.waitForFunction(() => document.querySelector("#call").value === "f(1)");
});

test("a failure to keep work is said, and the work lasts while the page is open", async (t) => {
  const visitor = await visit(t, browser, host.address, { before: () => (Storage.prototype.setItem = () => { throw new Error("full"); }) });
  await visitor.write("precious = 1");
  assert.match(await visitor.text("#alert"), /does not let the site keep your work/);
  await visitor.goTo("page=lessons");
  await visitor.goTo("page=own");
  await visitor.until(".cm-line::-p-text(precious)");
});

test("every page is accessible on a laptop and a phone, in light and dark", async (t) => {
  for (const [screen, scheme, language] of [[LAPTOP, "dark", "ko"], [PHONE, "light", "en"]]) {
    const visitor = await visit(t, browser, `${host.address}?lang=${language}`, { screen, media: { "prefers-color-scheme": scheme } });
    const pages = { "page=own": ".cm-content", "page=list": "#moves", "page=lessons": "#lesson-list a", "lesson=puzzle": ".playable", "page=examples": ".board", "lesson=explicit-stack": ".exercise table" };
    for (const [link, part] of Object.entries(pages)) {
      await visitor.goTo(link);
      await visitor.until(part);
      await visitor.assertAccessible(`${link} ${scheme}`);
    }
  }
});

test("an exam whose numbers vary prints as the binary prints it", async (t) => {
  const visitor = await visit(t, browser, `${host.address}#lesson=trees`);
  await visitor.click("#handout summary");
  await visitor.fill("#copies", "2");
  for (const box of ["#varies-numbers", "#is-exam"]) await visitor.click(box);
  assert.equal(await printed(visitor), recursee("handout", "trees", "--copies", "2", "--vary-numbers", "--exam", "--format", "html").stdout);
});
