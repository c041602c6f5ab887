import { expect, test } from "vitest";
import { seededRandom } from "@/engine/random";
import { cellsOn } from "@/engine/rules/cell";
import { randomFleet } from "@/engine/rules/random-fleet";
import { rulesNamed } from "@/engine/rules/rule-set";
import { shotsBy } from "@/engine/rules/shot";
import { cellsOfFleet } from "@/engine/testing/fixtures";
import { dailyCounts } from "@/server/features/moderation/daily-counts";
import { newWorld, reasonOf } from "@/server/testing/world";

const fleetFor = (name) => randomFleet(rulesNamed(name), seededRandom(1));

async function battleUnder(world, rules) {
  const both = [await world.newPlayer(), await world.newPlayer()];
  const { id: offer } = await both[0].api.invitation.create({ rules, ranked: false });
  const { matchId: id } = await both[1].api.invitation.accept({ id: offer });
  const players = (await both[0].api.match.get({ id })).you === 0 ? both : both.toReversed();
  for (const { api } of players) await api.match.place({ id, fleet: fleetFor(rules) });
  return { id, players };
}

test("a match under its players' own rules is in the lists, the counts and a profile, and has a review", async () => {
  const world = await newWorld();
  const rules = "7:3,1:again";
  const { id, players } = await battleUnder(world, rules);
  for (const [index, cell] of cellsOfFleet(fleetFor(rules)).entries())
    await players[0].api.match.fire({ id, cell, index });

  const { username } = players[0];
  for (const query of [{}, { rules }, { player: username }, { order: "oldest" }])
    expect((await world.visitor.replay.list(query)).rows.map((replay) => replay.id)).toEqual([id]);
  expect((await world.visitor.replay.list({ rules: "quick" })).rows).toEqual([]);
  expect((await dailyCounts(world.runtime)).at(-1).matches).toBe(1);
  expect((await world.visitor.replay.export({ id })).text).toContain(`[Rules "${rules}"]`);

  await players[0].api.replay.review({ id });
  await world.finishJobs();
  expect((await players[0].api.replay.review({ id })).review.players[0]).toMatchObject({ shots: 4, par: null });
  expect(await world.visitor.replay.best()).toEqual([]);
});

test("rules with no ladder are never ranked, and salvo is neither anytime nor for bots", async () => {
  const world = await newWorld();
  const { api } = await world.newPlayer();
  const event = { name: "Club night", format: "roundRobin" };
  const calls = [
    () => api.invitation.create({ rules: "quick", ranked: true }),
    () => api.invitation.create({ rules: "5:5,5,5,5,5,1", ranked: false }),
    () => api.lobby.join({ rules: ["german"] }),
    () => api.tournament.create({ ...event, rules: "quick", ranked: true }),
    () => api.tournament.create({ ...event, rules: "salvo", ranked: false, bots: true }),
    () => api.anytime.leave({ rules: "quick", fleet: fleetFor("quick"), for: "pool" }),
    () => api.anytime.leave({ rules: "salvo", fleet: fleetFor("salvo"), for: "link" }),
  ];
  for (const call of calls) expect(await reasonOf(call())).toBe("bad_input");
});

test("a salvo is stored whole, and reaches a watcher as one view", async () => {
  const world = await newWorld();
  const { id, players } = await battleUnder(world, "6:3,2,2:salvo");
  const watching = await world.visitor.match.watch({ id });
  const messages = watching[Symbol.asyncIterator]();
  await messages.next();
  const answer = await players[0].api.match.salvo({ id, cells: ["A1", "f6", "C3"], index: 0 });
  const { view } = (await messages.next()).value;
  expect([view.shots, view.version, view.turn]).toEqual([answer.shots, answer.version, 1]);
  const elsewhere = await world.newProcess();
  expect((await players[1].on(elsewhere).match.get({ id })).shots).toEqual(answer.shots);
  await messages.return();
});

test.each(["deckhand", "nemesis"])("the %s plays salvos to the end", async (level) => {
  const world = await newWorld();
  const player = await world.newPlayer();
  const rules = "5:3,2,1:salvo";
  let view = await world.newComputerBattle(player, { rules, level }, fleetFor(rules));
  const { id, you } = view;
  while (view.phase === "battle") {
    const cells = cellsOn(5).slice(shotsBy(you, view.shots).length).slice(0, view.salvoSize);
    if (view.turn === you) await player.api.match.salvo({ id, cells, index: view.shots.length });
    else await world.pass(world.runtime.config.botPauseMs);
    view = await player.api.match.get({ id });
  }
  expect(view.outcome.by).toBe("sinking");
});
