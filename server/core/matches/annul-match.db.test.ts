import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { north } from "@/engine/testing/fixtures";
import { leave, newAnytime } from "@/server/features/anytime/testing/anytime-match";
import { newWorld, playShots, reasonOf, sweep } from "@/server/testing/world";
import { annulMatch } from "./annul-match";

const annulled = { phase: "aborted", isAnnulled: true, abortedBy: null, outcome: null, shots: [] };

test.each([
  [
    "placing",
    async (world) => {
      const match = await world.newMatch();
      await match.players[0].api.match.place({ id: match.id, fleet: north });
      return match;
    },
  ],
  [
    "battle",
    async (world) => {
      const match = await world.newBattle();
      await playShots(match, sweep.slice(0, 4));
      return match;
    },
  ],
])("a ranked match that is annulled in %s counts against nobody, and frees its players", async (_, begin) => {
  const world = await newWorld();
  const { id, players } = await begin(world);
  await annulMatch(world.runtime, id);

  expect(await players[0].on(await world.newProcess()).match.get({ id })).toMatchObject(annulled);
  expect(await reasonOf(players[0].api.match.fire({ id, cell: "J10", index: 4 }))).toBe("wrong_phase");
  for (const player of players) {
    expect((await player.api.lobby.status()).state).toBe("idle");
    expect((await world.visitor.player.get(player)).ratings).toEqual({});
  }
  expect(await world.db.select({ abandons: users.abandons }).from(users)).toEqual([{ abandons: 0 }, { abandons: 0 }]);
});

test("an anytime match is annulled in mid-hunt, and whoever had not fired keeps their fleets in the pool", async () => {
  const world = await newWorld();
  const match = await newAnytime(world);
  const [hunter, idle] = match.players;
  await leave(idle);
  await match.hunt(0, ["A1", "B2"]);
  await annulMatch(world.runtime, match.id);

  expect(await hunter.on(await world.newProcess()).match.get({ id: match.id })).toMatchObject(annulled);
  expect((await idle.api.anytime.list()).waiting).toHaveLength(1);
});

test("a match that has ended keeps its result", async () => {
  const world = await newWorld();
  const ended = await world.beat(await world.newPlayer(), await world.newPlayer());
  await annulMatch(world.runtime, ended.id);
  expect(await world.visitor.match.get({ id: ended.id })).toMatchObject({ isAnnulled: false, outcome: ended.outcome });
});
