// Handouts and slides, as HTML.
import assert from "node:assert/strict";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { PROJECTOR, launch, recursee, save } from "./visitor.js";

const browser = await launch();
after(() => browser.close());

async function open(screen, ...words) {
  const page = await browser.newPage();
  await page.setViewport(screen);
  await page.goto(pathToFileURL(save("paper.html", recursee(...words, "--format", "html").stdout)).href);
  return page;
}

test("at 390 px nothing of a handout sticks out, is overprinted or is squeezed", async () => {
  for (const options of ["--lang en", "--lang ko --key --code java", "--exam --vary-numbers --seed 1", "--copies 2 --key"]) {
    const page = await open({ width: 390, height: 800, isMobile: true }, "handout", "all", ...options.split(" "));
    const faults = await page.evaluate(() => {
      const all = (selector) => [...document.querySelectorAll(selector)];
      const scrolls = (item) => getComputedStyle(item).overflowX === "auto";
      const spills = (item) => item.scrollWidth > item.clientWidth + 1 && !scrolls(item);
      const overlaps = (item) => item.nextElementSibling?.getBoundingClientRect().top < item.getBoundingClientRect().bottom - 1;
      const isSqueezed = (cell) => cell.textContent.length > 12 && cell.clientWidth < 48;
      const found = [...all("html, article, section, header, p, pre, td, th").filter(spills), ...all("h1, header").filter(overlaps), ...all("td").filter(isSqueezed)];
      return [innerWidth, ...found.map((item) => `${item.tagName}: ${item.textContent.slice(0, 60)}`)];
    });
    assert.deepEqual(faults, [390], options);
    await page.close();
  }
});

test("a key shows one whole slide after another", async () => {
  const page = await open(PROJECTOR, "slides", "2");
  const isWhole = (nth) => page.waitForFunction((index) => {
    const { top, bottom } = document.querySelectorAll("section")[index].getBoundingClientRect();
    return Math.abs(top) < 1 && bottom < innerHeight + 1;
  }, {}, nth);
  for (const [key, nth] of [["PageDown", 1], ["Space", 2], ["ArrowUp", 1], ["End", 8]]) {
    await page.keyboard.press(key);
    assert.ok(await isWhole(nth));
  }
});
