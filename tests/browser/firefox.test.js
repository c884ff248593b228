// A short visit in another engine.
import assert from "node:assert/strict";
import { after, test } from "node:test";

import { launch, pageOf, serve, visit } from "./visitor.js";

const [browser, host] = [await launch("firefox"), await serve()];
after(() => browser.close().then(host.stop));

test("the page and the site step alike, and Python runs", async (t) => {
  const visitor = await visit(t, browser, pageOf("3"));
  const moments = await visitor.everyMoment();
  assert.match(moments.at(-1), /^step 21\/21/);
  await visitor.open(host.address);
  assert.deepEqual(await visitor.everyMoment(), moments);
  assert.match(await visitor.run("def f(n):\n    return f(n - 1)\nf(3)"), /^No base case/);
  await visitor.run("def f(n):\n    return n and n + f(n - 1)\nprint(f(int(input())))", { input: "4" });
  await visitor.keys("End");
  assert.deepEqual(await visitor.texts("#output li"), ["10"]);
});
