import { join } from "node:path";
import { expect } from "@playwright/test";
import { battleByApi, fireAt, heading, sweepByApi } from "./support/match";
import { test } from "./support/postgres";
import { launch, Site, succeed } from "./support/site";
import { ask, open, signInByApi } from "./support/test";

test("a running site moves from the embedded database to Postgres and back, in mid-match", async ({
  postgres,
  startSite,
  newPlayer,
  newVisitor,
}) => {
  const embedded = await startSite();
  const pages = [await newPlayer("Hana", { baseURL: embedded.url }), await newPlayer("Ivo", { baseURL: embedded.url })];
  const finished = await battleByApi(pages);
  await sweepByApi(finished);
  const live = await battleByApi(pages);
  const file = join(embedded.data, "site.backup");
  await succeed(["backup", file, "--data", embedded.data]);

  await succeed(["restore", file], postgres.settings);
  const again = launch(["restore", file], postgres.settings);
  expect([await again.ended, again.stderr]).toEqual([1, expect.stringMatching(/^This database already has data/)]);
  const grown = await startSite(postgres.settings);
  const moved = await newVisitor({ baseURL: grown.url });
  await signInByApi(moved, live.seats[0].username);
  await open(moved, `/match/${live.id}`);
  await fireAt(moved, "A1");

  await succeed(["backup", file], postgres.settings);
  const shrunk = new Site();
  await succeed(["restore", file, "--data", shrunk.data]);
  await startSite({}, shrunk);
  const back = await newVisitor({ baseURL: shrunk.url });
  await signInByApi(back, live.seats[1].username);
  await open(back, `/match/${live.id}`);
  await expect(heading(back, "Your turn")).toBeVisible();
  for (const [procedure, input] of [
    ["replay.export", { id: finished.id }],
    ["player.get", { username: pages[0].username }],
  ]) {
    expect(await ask(back, procedure, input)).toEqual(await ask(pages[0], procedure, input));
  }
});
