// Measures the site that `npm run site` has built, in Chromium: `node benches/site.js`.
import fs from "node:fs";
import path from "node:path";
import { gzipSync } from "node:zlib";

import { SITE, launch, serve, visit } from "../tests/browser/visitor.js";

const STEPS = 600;
const FIB = "def fib(n):\n    return n if n < 2 else fib(n - 1) + fib(n - 2)\nprint(fib(24))";
const CHAIN = "import sys\nsys.setrecursionlimit(10 ** 6)\ndef total(n):\n    return n and n + total(n - 1)\nprint(total(100000))";

/** Each press of Next, from its click until the browser has laid the page out again. */
async function timeSteps(visitor, start) {
  await visitor.click("#menu-button");
  await visitor.fill("#go-text", start);
  await visitor.keys("Enter");
  const times = await visitor.page.evaluate(async (count) => {
    const all = [];
    while (all.length < count) {
      await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
      const before = performance.now();
      document.querySelector(document.querySelector("#step").ariaDisabled === "true" ? "#first" : "#step").click();
      document.body.getBoundingClientRect();
      all.push(performance.now() - before);
    }
    return all.sort((one, other) => one - other);
  }, STEPS);
  return [0.5, 0.99, 1].map((share) => times[Math.ceil(share * STEPS) - 1]);
}

async function seconds(work) {
  const before = performance.now();
  await work();
  return `${((performance.now() - before) / 1000).toFixed(1)} s`;
}

const [browser, host] = [await launch(), await serve()];
const visitor = await visit({ after() {} }, browser, host.address);
const megabytes = (pattern) => {
  const files = fs.readdirSync(SITE).filter((name) => pattern.test(name));
  return `${(files.reduce((sum, name) => sum + gzipSync(fs.readFileSync(path.join(SITE, name))).length, 0) / 1e6).toFixed(2)} MB`;
};
console.log("| Download | Gzipped |\n|---|---|");
console.log(`| The first screen | ${megabytes(/^(index|site-|first-)/)} |\n| The other pages | ${megabytes(/^(core|editor)-/)} |\n| Python | ${megabytes(/^py/)} |\n`);

console.log("| Run | Ready in | A step: median | 99th percentile | Longest | Median beside three discs |\n|---|---|---|---|---|---|");
let baseline;
for (const [name, open, start] of [
  ["`hanoi 3`", () => visitor.open(host.address), "1"],
  ["`hanoi 100`, from move 1e27", () => visitor.goTo("subject=hanoi%20100"), "move 1e27"],
  ["A small program, with loading Python", () => visitor.run(FIB.replace("24", "5")), "1"],
  ["A program's `fib(24)`: 150,049 calls", () => visitor.run(FIB), "150000"],
  ["A chain of 100,001 calls, from its deepest", () => visitor.run(CHAIN), "99700"],
]) {
  const ready = await seconds(open);
  const times = await timeSteps(visitor, start);
  baseline ??= times[0];
  console.log(`| ${name} | ${ready} | ${times.map((time) => `${time.toFixed(1)} ms`).join(" | ")} | ${(times[0] / baseline).toFixed(1)} |`);
}
await browser.close();
host.stop();
