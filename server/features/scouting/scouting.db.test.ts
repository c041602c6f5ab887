import { expect, test } from "vitest";
import { seededRandom } from "@/engine/random";
import { randomFleet } from "@/engine/rules/random-fleet";
import { presets, rulesNamed } from "@/engine/rules/rule-set";
import { north, south } from "@/engine/testing/fixtures";
import { newWorld, reasonOf } from "@/server/testing/world";

/** `hider` uses this fleet against someone new, who resigns. */
async function show(world, hider, fleet, { rules = "classic", isUnlisted = false, ends = true } = {}) {
  const rival = await world.newPlayer();
  const { id } = await world.newMatch([hider, rival], { rules: [rules] });
  await hider.api.match.place({ id, fleet });
  await rival.api.match.place({ id, fleet: randomFleet(rulesNamed(rules), seededRandom(1)) });
  if (isUnlisted) await world.unlist(id);
  await world.pass(1000);
  if (ends) await rival.api.match.resign({ id });
  await world.pass(1000);
  return id;
}

test("a habit is told with its count, to anyone, once there are five matches with those ships", async () => {
  const world = await newWorld();
  const hider = await world.newPlayer();
  const habits = (rules) => world.visitor.player.habits({ username: hider.username.toUpperCase(), rules });
  for (const rules of ["classic", "streak", "classic", "streak"]) await show(world, hider, north, { rules });
  await show(world, hider, randomFleet(presets.russian, seededRandom(2)), { rules: "russian" });
  expect(await habits()).toEqual({ matches: 4, needed: 5, habits: [], chances: null });

  await show(world, hider, north);
  expect(await habits("streak")).toMatchObject({
    matches: 5,
    habits: [{ kind: "reused", text: "An earlier fleet is used again in 4 of the last 5 matches.", count: 4, of: 5 }],
  });
  expect((await habits()).chances[0]).toBeGreaterThan(60);
  expect(await habits("russian")).toMatchObject({ matches: 1, habits: [] });
  expect(await reasonOf(world.visitor.player.habits({ username: "nobody" }))).toBe("not_found");
});

test("unlisted and live matches add nothing, and a review knows only the matches before its own", async () => {
  const world = await newWorld();
  const hider = await world.newPlayer();
  const ids = [];
  for (let match = 0; match < 6; match += 1) ids.push(await show(world, hider, north));
  const told = await world.visitor.player.habits({ username: hider.username });

  await show(world, hider, south, { isUnlisted: true });
  const last = await show(world, hider, south, { isUnlisted: true });
  await show(world, hider, south, { ends: false });
  for (const asker of [world.visitor, hider.api])
    expect(await asker.player.habits({ username: hider.username })).toEqual(told);

  async function hidingIn(id) {
    await hider.api.replay.review({ id });
    await world.finishJobs();
    const { review } = await world.visitor.replay.review({ id });
    return review.hiding[(await hider.api.match.get({ id })).you];
  }
  expect(await hidingIn(ids[4])).toEqual({ matches: 4, habits: [] });
  expect(await hidingIn(ids[5])).toEqual({ matches: 5, habits: [{ kind: "reused", count: 4, of: 5, isKept: true }] });
  expect(await hidingIn(last)).toEqual({ matches: 6, habits: [{ kind: "reused", count: 5, of: 6, isKept: false }] });
});
