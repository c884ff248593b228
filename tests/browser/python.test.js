// The learner's Python on the site, held to the binary.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { LAPTOP, PHONE, launch, pageOf, recursee, rowsOf, save, serve, visit } from "./visitor.js";

const [browser, host] = [await launch(), await serve()];
// Python takes seconds to load, so most tests share one visit.
const site = await visit({ after }, browser, host.address);
after(() => browser.close().then(host.stop));

const squeezed = (text) => text.replace(/\s/g, "");
const options = ({ input, call }) => [...input?.split("\n").flatMap((line) => ["--input", line]) ?? [], ...call ? ["--call", call] : []];

const FACTORIAL = "def fact(n):\n    return 1 if n < 2 else n * fact(n - 1)\n";
const HANOI = "def h(n, a, b, c):\n    if n:\n        h(n - 1, a, c, b)\n        print(a, b)\n        h(n - 1, c, b, a)\nh(int(input()), 1, 3, 2)\n";

test("it traces as the binary does", async (t) => {
  const page = await visit(t, browser, pageOf("1"));
  for (const [code, fields] of [
    [`${FACTORIAL}print(fact(int(input('몇? '))))`, { input: "4" }],
    [HANOI, { input: "2" }],
    ["from functools import cache\n@cache\ndef fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(5))", {}],
    ["import sys\nsys.setrecursionlimit(10 ** 6)\ng = [list(map(int, row)) for row in sys.stdin.read().split()]\ndef fill(y, x):\n    if 0 <= y < 2 and 0 <= x < 2 and g[y][x]:\n        g[y][x] = 0\n        fill(y + 1, x)\n        fill(y, x + 1)\nfill(0, 0)", { input: "11\n01" }],
    ["class Solution:\n    def depth(self, root: Optional[TreeNode]) -> int:\n        return 1 + max(self.depth(root.left), self.depth(root.right)) if root else 0", { call: "depth([3,9,20])" }],
    ["def parts(n):\n    if n:\n        yield n\n        yield from parts(n - 1)\nprint(list(parts(2)))", {}],
  ]) {
    save("my.py", code);
    await page.open(pageOf("my.py", ...options(fields)));
    await site.run(code, fields);
    const moments = await site.everyMoment();
    assert.ok(moments.length > 5);
    assert.deepEqual(moments, await page.everyMoment(), code);
  }
  await site.run(HANOI, { input: "2" });
  await site.keys("ArrowRight", "v");
  await site.until("#loop-code .current");
  assert.match(await site.text("#state"), /^push/);
  await site.click("#edit");
  await site.until(".cm-content");
  await site.page.goBack();
  await site.until("#loop-code .current");
  await site.keys("v");
});

test("it finds what the binary finds", async () => {
  for (const [code, expected] of [
    ["def f(n):\n    return f(n - 1)\nf(3)", "no-base-case"],
    ["def f(n):\n    return 0 if n == 0 else f(n - 2)\nf(3)", "base-case-missed"],
    ["import sys\nsys.setrecursionlimit(10 ** 9)\ndef f(n):\n    return 0 if n == 0 else f(n + 1)\nf(3)", "base-case-missed"],
    ["from functools import cache\n@cache\ndef f(n):\n    return f(n - 1)\nf(3)", "no-base-case"],
    ["def f(n):\n    if n == 0: return 1\n    f(n - 1)\nprint(f(3) + 1)", "result-dropped"],
    ["def f(n):\n    return 1 // n + f(n - 1) if n >= 0 else 0\nf(2)", "crashed"],
    ["def f(n:\n    pass", "does-not-compile"],
  ]) {
    save("my.py", code);
    const [finding] = JSON.parse(recursee("explain", "my.py", "--format", "json").stdout).findings;
    assert.equal(finding.code, expected);
    const said = squeezed(await site.run(code));
    // The depth at which a cache overflows, and how an error is worded, differ between Pythons.
    for (const sentence of [finding.message.split(/[.:] /)[0], finding.code_line ?? ""]) assert.ok(said.includes(squeezed(sentence)), `${sentence} in ${said}`);
  }
});

test("the browser's own small stack is no fault of the program", async () => {
  assert.equal(await site.run("from functools import cache\n@cache\ndef f(n):\n    return n and 1 + f(n - 1)\nprint(f(900))"), "");
  const said = await site.run("import sys\nsys.setrecursionlimit(10 ** 6)\ndef f(n):\n    return n and max(map(f, [n - 1]))", { call: "f(50000)" });
  assert.match(said, /^The browser's own stack ran out/);
  assert.equal(await site.text("#report-button"), "Notes on this run");
});

test("Stop and the limits keep what was recorded", async () => {
  const stuck = (statement) => `def f(n):\n    if n: return f(n - 1)\n    ${statement}\nf(3)`;
  await site.write(stuck("sum(range(10 ** 13))"));
  await site.click("#run");
  await site.until("#busy-detail::-p-text(calls so far: 4)");
  await site.click("#stop");
  assert.match(await site.result(), /you stopped the program/);
  assert.equal(await site.text("#progress"), "step 1/4");
  assert.match(await site.run(stuck("while True: print('again')")), /kept printing/);
  assert.match(await site.run(stuck("while True: pass")), /30 s/);
  await site.keys("End");
  assert.equal(await site.text("#event"), "f(n=0)");
});

test("markup in code and values stays text", async () => {
  const markup = "<img src=x onerror=alert(1)></pre><script>alert(2)</script>";
  const said = await site.run(`def f(s, n):\n    print(s)\n    return f([s], n - 1) if n else int("${markup}")\nf("${markup}", 1)`);
  assert.ok(said.includes(markup));
  await site.everyMoment();
  assert.equal(await site.page.$$eval("main img, main script", (found) => found.length), 0);
  await site.assertAccessible("a run with a fault");
});

test("a program can send nothing elsewhere, and reach nothing that the site keeps", async (t) => {
  const elsewhere = await serve();
  t.after(elsewhere.stop);
  await site.run(`import js
def attempt(ways):
    if ways:
        try:
            ways[0]()
            print("allowed")
        except Exception:
            print("refused")
        attempt(ways[1:])
def send():
    request = js.XMLHttpRequest.new()
    request.open("GET", "${elsewhere.address}", False)
    request.send()
attempt([send, lambda: js.indexedDB.open("any"), lambda: js.caches.keys(), lambda: js.localStorage])`);
  await site.keys("End");
  assert.deepEqual([await site.texts("#output li"), elsewhere.requests], [Array(4).fill("refused"), []]);
});

test("a program without a call is offered one, and one without its input says where to write it", async () => {
  assert.match(await site.run(`${FACTORIAL}fact(int(input()))`), /line 3.*under Input/);
  await site.run(FACTORIAL);
  await site.click("#own-result .suggested");
  await site.until("#viewer");
  assert.match(await site.text("#event"), /^fact\(n=\d+\)/);
});

test("pasted C is not called bad Python, and a coding line garbles nothing", async () => {
  assert.match(await site.run("#include <stdio.h>\nint main() {\n    return 0;\n}"), /need the installed recursee/);
  await site.run("# -*- coding: cp949 -*-\ndef f(n):\n    return f(n - 1) if n else print('한글')\nf(1)");
  await site.keys("End");
  assert.deepEqual([await site.texts("#output li"), await site.text("#report")], [["한글"], ""]);
});

test("an illegal move and a run without recursion are told of", async () => {
  assert.match(await site.run(HANOI.replace("c, b, a", "a, b, c"), { input: "2" }), /The move at step \d+ is illegal/);
  assert.match(await site.run("for i in range(2):\n    print(i)"), /No function called itself/);
  assert.match(await site.run("print(1)", {}, "#hunt"), /nothing to ask about/);
});

test("check, convert and hunt give what the binary gives", async () => {
  for (const [code, expected] of [[HANOI, "correct"], [HANOI.replace("c, b, a", "c, a, b"), "wrong"]]) {
    const [{ verdict, findings }] = rowsOf("check", save("my.py", code));
    const said = squeezed(await site.run(code, {}, "#check-program"));
    assert.deepEqual([verdict, await site.text(".verdict h4")], [expected, `my.py: ${expected}`]);
    assert.ok(findings.every(({ message }) => said.includes(squeezed(message.split(". ")[0]))), said);
  }
  await site.run(HANOI, {}, "#convert");
  assert.equal(`${await site.text("#own-result pre")}\n`, recursee("convert", save("my.py", HANOI)).stdout);
  await site.page.setViewport({ ...PHONE, hasTouch: false });
  assert.ok(await site.page.$eval("#own-result pre", (code) => code.scrollWidth <= code.clientWidth && code.clientWidth < innerWidth));
  await site.page.setViewport(LAPTOP);

  await site.run("def power(b, n):\n    if n == 0: return 1\n    half = power(b, n // 2)\n    return half * half if n % 2 == 0 else half * b\npower(2, 10)", {}, "#hunt");
  for (let asked; (asked = /power\(b=2, n=(\d+)\) gives (\d+)/.exec((await site.texts(".hunt:has(b:not([hidden])) pre")).join()));) {
    await site.press(2 ** Number(asked[1]) === Number(asked[2]) ? "Right" : "Wrong");
  }
  assert.match(await site.text(".hunt"), /The culprit is power\(b=2, n=5\)/);
  await site.click(".hunt .suggested");
  await site.until("#viewer");
  assert.equal(await site.text("#event"), "power(b=2, n=5)");
});

test("a hunt goes on into a helper, and leads to its step", async () => {
  await site.run("def square(x):\n    return x * min(x, 2)\ndef total(n):\n    if n == 0: return 0\n    return total(n - 1) + square(n)\ntotal(4)", {}, "#hunt");
  const right = { square: (x) => x * x, total: (n) => (n * (n + 1) * (2 * n + 1)) / 6 };
  for (let asked; (asked = /(\w+)\(.=(\d+)\) gives (\d+)/.exec((await site.texts(".hunt:has(b:not([hidden])) pre")).join()));) {
    await site.press(right[asked[1]](Number(asked[2])) === Number(asked[3]) ? "Right" : "Wrong");
  }
  assert.match(await site.text(".hunt"), /The culprit is square\(x=3\)/);
  await site.page.setViewport({ ...PHONE, hasTouch: false });
  assert.ok(await site.page.$eval(".hunt .overflowing", (table) => table.scrollWidth <= table.clientWidth));
  await site.page.setViewport(LAPTOP);
  await site.click(".hunt .suggested");
  await site.until("#viewer");
  assert.equal(await site.text("#event"), "square(x=3)");
  await site.click("#edit");
  await site.until("#own-page");
  await site.page.$eval("#shows-all", (box) => box.click());
});

test("on a phone a verdict leads to the code, and Back to the verdict", async (t) => {
  const phone = await visit(t, browser, host.address, { screen: PHONE });
  await phone.run("def total(items, n):\n    return items[n - 1] + total(items, n - 1) if n else 1\ntotal([3, 4], 2)", {}, "#hunt");
  while ((await phone.texts(".hunt .suggested")).length === 0) await phone.press("Wrong");
  await phone.click(".hunt .suggested");
  await phone.until("#viewer");
  assert.ok(await phone.sees("#code .current"));
  await phone.page.goBack();
  await phone.until(".hunt");
  assert.ok(await phone.sees(".hunt table"));
  await phone.run("def total(items, at):\n    return items[at] + total(items, at + 1)\ntotal([3, 4], 0)");
  await phone.click("#report .suggested");
  assert.ok(await phone.sees("#code .current"));
});

test("on a phone a syntax error is in sight after Run", async (t) => {
  const phone = await visit(t, browser, host.address, { screen: PHONE });
  await phone.run(FACTORIAL.replace(":", ""));
  assert.ok(await phone.sees("#own-result pre"));
  assert.equal(await phone.text(".cm-activeLine"), "def fact(n)");
});

test("a link holds code, input and step, runs only on Run, and then works offline", async (t) => {
  const own = await serve();
  t.after(own.stop);
  await site.run(`${FACTORIAL}fact(int(input()))`, { input: "5" });
  await site.keys("ArrowRight", "ArrowRight");
  await site.page.waitForFunction(() => location.hash.endsWith("step=3"));
  const visitor = await visit(t, browser, own.address + new URL(site.page.url()).hash, { screen: PHONE });
  await visitor.until("#from-a-link");
  await visitor.page.waitForFunction(() => navigator.serviceWorker.controller);
  assert.deepEqual(own.requests.filter((url) => /py|code=/.test(url)), []);
  await visitor.click("#run");
  await visitor.result();
  assert.equal(await visitor.text("#event"), "fact(n=3)");

  own.stop();
  await visitor.open(own.address);
  assert.equal(await visitor.text("#progress"), "step 1/21, move 0/7");
  await visitor.run(`${FACTORIAL}fact(2)`);
  assert.equal(await visitor.text("#progress"), "step 1/4");
});

test("a lesson's function is run on its tests", async () => {
  await site.goTo("lesson=strings-and-lists");
  await site.until("textarea.program");
  for (const [base, verdict] of [[1, "wrong"], [0, "right"]]) {
    await site.page.$eval("textarea.program", (field, value) => {
      Object.assign(field, { value }).dispatchEvent(new Event("input"));
      field.form.requestSubmit();
    }, `def total(items, n):\n    return items[n - 1] + total(items, n - 1) if n else ${base}\n`);
    await site.until(`.feedback.${verdict}`);
    assert.equal(/total\(items=\[5\], n=0\)/.test(await site.text(".blank:has(textarea.program)")), verdict === "wrong");
  }
});

test("on a phone the editor leaves a block after its return, and hides no line", async (t) => {
  const phone = await visit(t, browser, `${host.address}#page=own`, { screen: PHONE });
  await phone.until(".cm-content");
  await phone.click(".cm-content");
  await phone.page.keyboard.down("Control");
  await phone.page.keyboard.press("a");
  await phone.page.keyboard.up("Control");
  await phone.page.keyboard.type(`def f(n):\nif n < 1:\nreturn 1\nreturn f(n - 1)${" + 1".repeat(15)}\nf(2)`);
  const lines = await phone.page.$$eval(".cm-line", (all) => all.map((line) => line.textContent.search(/\S/)));
  assert.deepEqual(lines, [0, 4, 8, 4, 0]);
  assert.ok(await phone.page.$eval(".cm-scroller", (editor) => editor.scrollWidth <= editor.clientWidth));
});
