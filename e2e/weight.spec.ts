import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { battleByApi } from "./support/match";
import { open, test } from "./support/test";

/** Words that survive minifying, each found only in that part. */
const [solver, charts] = ["clashes:", "rangeRound"];

test("the lobby and a match load at most 200 KB of script, with no solver and no charts", async ({ newPlayer }) => {
  const { id, seats } = await battleByApi([await newPlayer("Lev"), await newPlayer("Mira")]);
  async function scriptsOf(page, path) {
    await open(page, path);
    const urls = await page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .filter((name) => name.includes(".js")),
    );
    return Promise.all([...new Set(urls)].map(async (url) => (await page.request.get(url)).text()));
  }
  for (const path of ["/", `/match/${id}`]) {
    const scripts = await scriptsOf(seats[0], path);
    expect(scripts.reduce((bytes, script) => bytes + gzipSync(script).length, 0)).toBeLessThanOrEqual(200_000);
    for (const word of [solver, charts]) expect(scripts.filter((script) => script.includes(word)).length, word).toBe(0);
  }
  expect((await scriptsOf(seats[0], "/replay/example")).some((script) => script.includes(charts))).toBe(true);
});
