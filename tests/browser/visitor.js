// A visitor in a real browser, the binary to hold its pages to, and a static host for the site.
import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import http from "node:http";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";

import axe from "axe-core";
import puppeteer from "puppeteer-core";

export const SITE = path.resolve(import.meta.dirname, "../../target/site");
export const [LAPTOP, PROJECTOR, PHONE] = [{ width: 1366, height: 700 }, { width: 1280, height: 720 }, { width: 360, height: 640, hasTouch: true }];
const PATIENCE = Number(process.env.BROWSER_PATIENCE ?? 180_000);

const folder = fs.mkdtempSync(path.join(os.tmpdir(), "recursee-browser-"));
process.on("exit", () => fs.rmSync(folder, { recursive: true, force: true }));

/** Gives its path. */
export function save(name, contents) {
  fs.writeFileSync(path.join(folder, name), contents);
  return path.join(folder, name);
}

export const recursee = (...words) =>
  spawnSync(process.env.RECURSEE, words, { cwd: folder, input: "", encoding: "utf8", maxBuffer: 1e9, env: { ...process.env, RECURSEE_LANG: "en" } });

export const rowsOf = (...words) => recursee(...words, "--format", "jsonl").stdout.split("\n").filter(Boolean).map((line) => JSON.parse(line));

let pages = 0;

/** The address of the page that `debug` writes. */
export function pageOf(...words) {
  const name = `page${pages++}.html`;
  const { stderr } = recursee("debug", "-o", name, ...words);
  assert.ok(fs.existsSync(path.join(folder, name)), stderr);
  return pathToFileURL(path.join(folder, name)).href;
}

export function launch(browser = "chrome") {
  const quiet = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  // Chromium starts as root only without its sandbox.
  const args = browser === "chrome" ? [...quiet, ...process.getuid?.() === 0 ? ["--no-sandbox"] : []] : [];
  return puppeteer.launch({ browser, args, executablePath: process.env.BROWSER_PATH ?? "/usr/bin/chromium", timeout: PATIENCE, protocolTimeout: 2 * PATIENCE });
}

/** Serves the site from a folder of a host, as plainly as any school's server, and notes each request. */
export async function serve() {
  const requests = [];
  const server = http.createServer(({ url }, response) => {
    requests.push(url);
    const file = path.join(SITE, path.basename(url.replace(/\?.*/, "").replace(/\/$/, "/index.html")));
    const type = { ".html": "text/html", ".js": "text/javascript", ".css": "text/css" }[path.extname(file)] ?? "application/octet-stream";
    if (fs.existsSync(file)) response.writeHead(200, { "Content-Type": type }).end(fs.readFileSync(file));
    else response.writeHead(404).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  return { address: `http://127.0.0.1:${server.address().port}/class/`, requests, stop };
}

/** With nothing stored. Any error of the page's scripts fails the test. */
export async function visit(test, browser, address, { screen = LAPTOP, media, before } = {}) {
  const context = await browser.createBrowserContext();
  const page = await context.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  test.after(async () => {
    await context.close();
    assert.deepEqual(errors, []);
  });
  page.setDefaultTimeout(PATIENCE);
  await page.setViewport(screen);
  if (media) await page.emulateMediaFeatures(Object.entries(media).map(([name, value]) => ({ name, value })));
  if (before) await page.evaluateOnNewDocument(before);
  const visitor = new Visitor(page);
  await visitor.open(address);
  return visitor;
}

class Visitor {
  constructor(page) {
    this.page = page;
  }

  async open(address) {
    await this.page.goto("about:blank");
    await this.page.goto(address);
    await this.ready();
  }

  async reload() {
    await this.page.reload();
    await this.ready();
  }

  ready = () => this.page.waitForFunction(() => document.querySelector("#loading")?.hidden ?? !document.querySelector("#viewer").hidden);
  until = (selector) => this.page.waitForSelector(selector, { visible: true });
  click = (selector) => this.page.locator(selector).click();
  press = (text) => this.click(`button::-p-text(${JSON.stringify(text)})`);
  fill = (selector, text) => this.page.locator(selector).fill(text);
  text = (selector) => this.page.$eval(selector, (item) => item.textContent);
  texts = (selector) => this.page.$$eval(selector, (items) => items.filter((item) => item.checkVisibility({ visibilityProperty: true })).map((item) => item.textContent));
  step = async () => /[\d.,]+/.exec(await this.text("#progress"))[0].replace(/,/g, "");

  async keys(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Whether its beginning is on the screen, once the page has been drawn. */
  sees = (selector) => this.page.$eval(selector, async (item) => {
    for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
    const { left, top } = item.getBoundingClientRect();
    return item.contains(document.elementFromPoint(left + 10, top + 10));
  });

  /** As a link within the page does. */
  goTo = (hash) => this.page.evaluate((to) => new Promise((resolve) => {
    addEventListener("hashchange", () => setTimeout(resolve), { once: true });
    location.hash = to;
  }), hash);

  /** Takes two steps and follows a link, on a page so busy that the link comes just before the second step's address. */
  goToWhileBusy = (hash) => this.page.evaluate((to) => new Promise((resolve) => {
    addEventListener("hashchange", () => setTimeout(resolve), { once: true });
    setTimeout(() => (location.hash = to));
    for (let steps = 0; steps < 2; steps++) document.querySelector("#step").click();
    for (const end = performance.now() + 1000; performance.now() < end;);
  }), hash);

  /** What the viewer says at every step and line, from the one on show to the last. */
  everyMoment = () => this.page.evaluate(() => {
    const read = () => ["#progress", "#event", "#detail", "#reason", "#fault", "#code .current", "#variables", "#stack", "#scene", "#output", "#nodes .current"]
      .map((selector) => document.querySelector(selector)?.textContent).join(" | ");
    const seen = [];
    while (read() !== seen.at(-1)) {
      seen.push(read());
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    }
    return seen;
  });

  async write(code, { input = "", call = "" } = {}) {
    if (await this.page.$eval("#own-page", ({ hidden }) => hidden)) await this.click("#to-own");
    await this.click(".cm-content");
    await this.page.keyboard.down("Control");
    await this.keys("a");
    await this.page.keyboard.up("Control");
    await this.page.$eval(".cm-content", (editor, text) => {
      const pasting = new Event("paste", { bubbles: true, cancelable: true });
      editor.dispatchEvent(Object.assign(pasting, { clipboardData: { getData: () => text } }));
    }, code);
    for (const [id, text] of Object.entries({ input, call })) {
      await this.page.$eval(`#${id}`, (field, value) => Object.assign(field, { value }).dispatchEvent(new Event("input")), text);
    }
  }

  /** What is said of a run, or whatever else was asked for. */
  async result() {
    await this.page.waitForFunction(() => document.querySelector("#busy").hidden
      && (!document.querySelector("#run-page").hidden || document.querySelector("#own-result").hasChildNodes()));
    return this.page.evaluate(() => document.querySelector(document.querySelector("#run-page").hidden ? "#own-result" : "#report").textContent);
  }

  async run(code, fields, button = "#run") {
    await this.write(code, fields);
    await this.click(button);
    return this.result();
  }

  /** No rule of WCAG 2.2 AA that a program can check is broken, and nothing sticks out sideways. */
  async assertAccessible(where) {
    await this.page.evaluate(() => Promise.all(document.getAnimations().map((animation) => animation.finish())));
    await this.page.evaluate(axe.source);
    const broken = await this.page.evaluate(async () => {
      const { violations } = await window.axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"] });
      const wide = [document.documentElement, ...document.querySelectorAll("main, #viewer, #panes")].filter((box) => box.scrollWidth > box.clientWidth + 1);
      return [...violations.map(({ id, nodes }) => `${id}: ${nodes.map(({ target }) => target).join(", ")}`), ...wide.map(({ tagName, id }) => `too wide: ${tagName} ${id}`)];
    });
    assert.deepEqual(broken, [], where);
  }
}
