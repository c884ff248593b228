// The page that `debug -o page.html` writes.
import assert from "node:assert/strict";
import fs from "node:fs";
import { after, test } from "node:test";

import { LAPTOP, PHONE, PROJECTOR, launch, pageOf, recursee, rowsOf, save, visit } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

const [HANOI, FIB] = [pageOf("3"), pageOf("fib", "5")];
const QUEENS = `def place(row):
    if row == 4:
        return print(cols)
    for col in range(4):
        if all(cols[r] != col and abs(cols[r] - col) != row - r for r in range(row)):
            cols[row] = col
            place(row + 1)
cols = [-1] * 4
place(0)
`;
save("queens.py", QUEENS);
const OWN = pageOf("queens.py");

const discs = (visitor) => visitor.page.$$eval(".pile", (piles) => piles.map((pile) => [...pile.children].map((disc) => disc.textContent).join(" ")));

test("a link opens its step with every pane filled", async (t) => {
  const visitor = await visit(t, browser, `${HANOI}#step=14`);
  assert.equal(await visitor.text("#progress"), "step 14/21, move 5/7");
  assert.equal(await visitor.text("#code .current code"), "        print(from_, to)");
  assert.deepEqual(await visitor.texts("#code .waiting .place"), ["5", "7"]);
  assert.equal(await visitor.text("#idea .current"), "1. Clear the way: disc 1, B → A");
  assert.match(await visitor.text("#stack .current"), /^3 hanoi\(n=1, from=B, to=A, via=C\)/);
  assert.deepEqual(await visitor.texts("#output li"), ["A → C", "A → B", "C → B", "A → C", "B → A"]);
  assert.deepEqual(await discs(visitor), ["1", "2", "3"]);
  assert.deepEqual(await visitor.texts("#code li:first-child .keyword"), ["def", "None"]);
});

test("keys, a clicker and play move the step and its link, after a menu too", async (t) => {
  const visitor = await visit(t, browser, HANOI);
  const steps = [];
  await visitor.click("#menu-button");
  await visitor.press("Java");
  await visitor.press("16×");
  for (const key of ["ArrowRight", "n", "ArrowLeft", "PageDown", "PageUp", "End", "Home", "ArrowDown"]) {
    await visitor.keys(key);
    steps.push(await visitor.step());
  }
  assert.deepEqual(steps, ["2", "10", "9", "10", "9", "21", "1", "1.1"]);
  await visitor.keys("Space");
  await visitor.page.waitForFunction(() => location.hash === "#step=21");
  assert.equal(await visitor.text("#code-title"), "Java");
});

test("#step= takes what --step takes", async (t) => {
  const visitor = await visit(t, browser, pageOf("fib", "13"));
  for (const text of ["007", "+3", "1,000", "１２", "1.2e3", "1E+2", "2^10", "last", "LAST", "1e1.1", "12e0", "2,5", "1.25e1", "e5", "-1", "3 4"]) {
    const { status, stdout } = recursee("debug", "fib", "13", `--step=${text}`, "-x", "line 0");
    await visitor.goTo(`step=${encodeURIComponent(text)}`);
    if (status === 0) assert.equal(await visitor.step(), /^step ([\d.]+)/.exec(stdout)[1], text);
    assert.equal(await visitor.text("#notice") === "", status === 0, text);
  }
  await visitor.goTo("step=1e27");
  assert.match(await visitor.text("#notice"), /no step 1e27 here/);
});

test("a link is not lost to the step before it on a slow machine", async (t) => {
  const visitor = await visit(t, browser, HANOI);
  await visitor.goToWhileBusy("step=14");
  assert.equal(await visitor.step(), "14");
});

test("the tree has the stack as its path and the results so far, and a click goes to a call", async (t) => {
  const visitor = await visit(t, browser, `${FIB}#step=17`);
  assert.deepEqual(await visitor.texts(".node:is(.on-path, .current) .label"), ["fib(5)", "fib(4)", "fib(2)", "fib(0)"]);
  assert.deepEqual(await visitor.texts(".node .result"), ["2", "1", "1", "0", "1", "1", "0"]);
  const calls = rowsOf("trace", "fib", "5").filter(({ event }) => event === "call");
  assert.deepEqual(await visitor.texts(".node .label"), calls.map(({ args }) => `fib(${args.n})`));
  await visitor.click(`#node-${calls[10].step}`);
  assert.equal(await visitor.step(), calls[10].step);
  await visitor.keys("ArrowRight");
  assert.equal(await visitor.step(), calls[11].step);
});

test("no two boxes of a tree overlap", async (t) => {
  for (const address of [pageOf("5"), pageOf("permutations", "4"), pageOf("merge-sort", "9", "100", "3", "77777", "5", "1", "8"), OWN]) {
    const visitor = await visit(t, browser, `${address}#step=last`);
    if (await visitor.page.$("#focus[aria-pressed=true]")) await visitor.click("#focus");
    await visitor.click("#fit");
    const boxes = await visitor.page.$$eval(".node", (nodes) => nodes.map((node) => node.getBoundingClientRect().toJSON()));
    const overlap = (one, other) => one.left < other.right && other.left < one.right && one.top < other.bottom && other.top < one.bottom;
    assert.ok(boxes.length > 10);
    assert.ok(boxes.every((one, place) => !boxes.slice(place + 1).some((other) => overlap(one, other))), address);
  }
});

test("the tree folds and is walked by keyboard alone, and pans and zooms", async (t) => {
  const visitor = await visit(t, browser, FIB);
  while (await visitor.page.evaluate(() => document.activeElement.id) !== "tree") await visitor.keys("Tab");
  await visitor.keys("ArrowDown", "ArrowLeft");
  assert.deepEqual(await visitor.texts(".node .label"), ["fib(5)", "fib(4)", "fib(3)", "fib(2)", "fib(1)", "fib(0)", "fib(1)"]);
  await visitor.keys("ArrowDown", "Enter");
  assert.equal(await visitor.text("#event"), "fib(n=3)");
  const box = () => visitor.page.$eval("#nodes .current", (node) => node.getBoundingClientRect().toJSON());
  const { width } = await box();
  for (let times = 0; times < 4; times++) await visitor.click("#zoom-in");
  const zoomed = await box();
  assert.ok(zoomed.width > 2 * width);
  await visitor.page.mouse.move(300, 400);
  await visitor.page.mouse.down();
  await visitor.page.mouse.move(300, 360);
  await visitor.page.mouse.up();
  assert.ok(Math.abs((await box()).top - (zoomed.top - 40)) < 2);
  assert.equal(await visitor.text("#event"), "fib(n=3)");
});

test("on a projector, a wide tree keeps the whole stack in view", async (t) => {
  const visitor = await visit(t, browser, pageOf("fib", "8"), { screen: PROJECTOR });
  await visitor.click("#projector");
  for (const { step, depth } of rowsOf("trace", "fib", "8").filter((row) => row.event === "call" && row.depth <= 4)) {
    await visitor.goTo(`step=${step}`);
    const inView = await visitor.page.$$eval(".node:is(.on-path, .current)", (nodes) => nodes.filter((node) => {
      const [box, pane] = [node, node.closest("#tree")].map((item) => item.getBoundingClientRect());
      return box.left >= pane.left && box.right <= pane.right && box.top >= pane.top && box.bottom <= pane.bottom;
    }).length);
    assert.equal(inView, depth, `step ${step}`);
  }
});

test("predicting hides what is to come, and marks a guess", async (t) => {
  const visitor = await visit(t, browser, `${HANOI}#step=2`);
  await visitor.keys("a");
  assert.deepEqual(await visitor.texts(".node .label"), ["3, A, C, B", "2, A, B, C"]);
  assert.doesNotMatch((await visitor.texts("#idea li, #stack li")).join(), /→/);
  await visitor.press("hanoi(1, A, C, B)");
  assert.deepEqual([await visitor.text("#verdict"), await visitor.step()], ["Right!", "3"]);
  await visitor.press("return");
  assert.deepEqual([await visitor.text("#verdict"), await visitor.text("#score")], ["Your last guess was wrong, and the run has moved on. It is a move, not a return.", "Score: 1/2"]);
  await visitor.open(FIB);
  assert.deepEqual([await visitor.text("#event"), await visitor.text("#reason")], ["fib(n=5)", ""]);
});

test("a projector has no text below 24 pixels, and keeps that and other choices over a reload", async (t) => {
  for (const address of [HANOI, OWN, pageOf("100", "--move", "1e27", "--limit", "50", "--lang", "ko")]) {
    const visitor = await visit(t, browser, address, { screen: PROJECTOR });
    await visitor.click("#projector");
    await visitor.keys("PageDown", "PageDown", "a");
    await visitor.reload();
    for (const key of ["v", "v"]) {
      await visitor.keys(key);
      const sizes = await visitor.page.evaluate(() => [...document.querySelectorAll("#viewer *")]
        .filter((item) => item.checkVisibility() && [...item.childNodes].some((node) => node.nodeType === 3 && node.data.trim()) && !item.matches(".unseen"))
        .map((item) => parseFloat(getComputedStyle(item).fontSize) * (item.closest("#tree-world") ? new DOMMatrix(item.closest("#tree-world").style.transform).a : 1)));
      assert.ok(sizes.length > 30 && Math.min(...sizes) >= 24, `${Math.min(...sizes)} in ${address}`);
      assert.ok(await visitor.page.$eval("#transport", (bar) => bar.getBoundingClientRect().bottom <= innerHeight));
    }
    await visitor.until("#choices button");
  }
});

test("a browser that keeps nothing is told of", async (t) => {
  const visitor = await visit(t, browser, HANOI, { before: () => (Storage.prototype.setItem = () => { throw new Error("full"); }) });
  await visitor.click("#projector");
  assert.match(await visitor.text("#notice"), /does not let the page keep your choices/);
});

test("a learner's program has its lines, variables, data and stack version", async (t) => {
  const visitor = await visit(t, browser, `${OWN}#step=1.2`);
  await visitor.keys("ArrowDown");
  assert.deepEqual([await visitor.text("#event"), await visitor.text("#detail")], ["line 5: if all(cols[r] != col and abs(cols[r] - col) != row - r for r in range(row)):", "true"]);
  await visitor.keys("ArrowDown");
  assert.equal(await visitor.text("#detail"), "cols[0]: -1 → 0");
  assert.match(await visitor.text(".variable.changed"), /^cols \[0, -1, -1, -1\]/);
  assert.match(await visitor.text(".figures .changed"), /^0/);
  await visitor.keys("ArrowRight", "v");
  assert.match(await visitor.text("#loop-code .current"), /stack\.append/);
  assert.match(await visitor.text("#state"), /^push/);
});

test("it marks only the case that ran, and calls that raised", async (t) => {
  save("cases.py", "def f(n):\n    if n == 0: return 0\n    if n == 1: return 1\n    return f(n - 1) // f(n - 2)\nf(2)");
  const visitor = await visit(t, browser, pageOf("cases.py", "--step", "2"));
  assert.deepEqual(await visitor.texts("#idea .current"), ["Base case: line 3, if n == 1: return 1"]);
  await visitor.keys("ArrowRight", "ArrowRight");
  assert.deepEqual(await visitor.texts("#idea .current"), ["Base case: line 2, if n == 0: return 0"]);
  await visitor.keys("End");
  assert.deepEqual(await visitor.texts(".node .result"), ["raised", "1", "0"]);
});

test("where there is no stack version, or no room for all lines, it says so", async (t) => {
  save("endless.py", "def f(n):\n    return f(n + 1)\nf(0)");
  const visitor = await visit(t, browser, `${pageOf("endless.py")}#step=last`);
  await visitor.keys("v");
  assert.match(await visitor.text("#notice"), /did not come to its end/);
  assert.match(await visitor.text("#fault"), /^No base case/);
  save("long.py", "def f(n):\n    for i in range(3000):\n        pass\n    return n and f(n - 1)\nf(3)");
  await visitor.open(pageOf("long.py", "--step", "3.5"));
  assert.equal(await visitor.step(), "3.5");
  assert.match(await visitor.text("#notice"), /only from step 3 to step 4/);
});

test("a disc flies unless motion is reduced", async (t) => {
  for (const [wish, moves] of [["no-preference", true], ["reduce", false]]) {
    const visitor = await visit(t, browser, `${HANOI}#step=3`, { media: { "prefers-reduced-motion": wish } });
    const animations = await visitor.page.evaluate(() => {
      document.querySelector("#step").click();
      return [document.querySelector(".disc.moved").getAnimations().length, document.getAnimations().length];
    });
    assert.deepEqual(animations.map(Boolean), [moves, moves]);
  }
});

test("a folded page of a hundred discs keeps its step numbers", async (t) => {
  const visitor = await visit(t, browser, `${pageOf("100", "--depth", "2")}#step=1000`);
  assert.deepEqual(await discs(visitor), ["100", "99 9…98 8 7 6 5 4 3 2 1", ""]);
  await visitor.keys("ArrowRight");
  assert.equal(await visitor.step(), String(3n * (2n ** 99n - 1n) + 2n));
});

test("it keeps names as text, and loads nothing from elsewhere", async (t) => {
  const address = pageOf("3", "--lang", "ko", "--pegs", "</script><img>,{{data}},<!--", "--step", "4");
  const visitor = await visit(t, browser, address);
  assert.deepEqual([await visitor.texts("#output li"), await visitor.texts("img")], [["</script><img> → <!--"], []]);
  const page = fs.readFileSync(new URL(address), "utf8");
  assert.match(page, /default-src 'none'/);
  assert.doesNotMatch(page, /https?:| src=|<link|@import url|WebAssembly/);
});

test("it is accessible on a laptop and a phone, in light and dark", async (t) => {
  save("tree.py", "class N:\n    def __init__(s, v, l=None, r=None): s.val, s.left, s.right = v, l, r\ndef h(t):\n    return t and 1 + max(h(t.left), h(t.right)) or 0\nh(N(1, N(2), N(3)))");
  const others = [OWN, pageOf("tree.py", "--lang", "ko")];
  for (const [screen, scheme] of [[LAPTOP, "light"], [PHONE, "dark"]]) {
    for (const address of [HANOI, ...others]) {
      const visitor = await visit(t, browser, `${address}#step=6`, { screen, media: { "prefers-color-scheme": scheme } });
      await visitor.assertAccessible(`${address} ${scheme}`);
      await visitor.keys("v", "a");
      await visitor.assertAccessible(`${address} ${scheme}, predicting`);
      await visitor.click("#menu-button");
      await visitor.assertAccessible(`${address} ${scheme}, with its menu`);
    }
  }
});
