import { expect, test } from "vitest";
import { north, south } from "@/engine/testing/fixtures";
import { lagAllowanceMs } from "@/server/core/matches/change-match";
import { classic, newWorld, reasonOf } from "@/server/testing/world";

test("the eleventh match of a pair in a day is unranked, and says so beforehand", async () => {
  const world = await newWorld();
  const pair = [await world.newPlayer(), await world.newPlayer()];
  const views = [];
  while (views.length < 10) views.push(await world.beat(...pair));
  expect(views.every(({ ranked }) => ranked)).toBe(true);

  const offer = await pair[0].api.invitation.rematch({ matchId: views[9].id });
  expect(offer).toMatchObject({ ranked: true, capped: true });
  const { matchId: id } = await pair[1].api.invitation.accept(offer);
  expect(await world.visitor.match.get({ id })).toMatchObject({ phase: "placing", ranked: false, capped: true });
  for (const [index, { api }] of pair.entries()) await api.match.place({ id, fleet: [north, south][index] });
  await pair[0].api.match.resign({ id });
  expect((await world.beat(...pair)).capped).toBe(true);
  expect((await world.beat(pair[0], await world.newPlayer())).ranked).toBe(true);
  await world.pass(24 * 60 * 60_000);
  expect((await world.beat(...pair)).ranked).toBe(true);
});

test("leaving placement again and again brings a growing wait, and only to whoever left", async () => {
  const world = await newWorld();
  const [leaver, patient] = [await world.newPlayer(), await world.newPlayer()];
  const leave = async () => leaver.api.match.resign(await world.newMatch([leaver, patient]));
  await leave();
  const { id } = await world.newMatch([leaver, patient]);
  await patient.api.match.place({ id, fleet: north });
  await world.pass(90_000 + lagAllowanceMs);
  await leave();
  await expect(leaver.api.lobby.join(classic)).rejects.toThrow(/left 3 matches.* in 60 seconds/);
  expect(await reasonOf(patient.api.lobby.join(classic))).toBe("accepted");
  await world.pass(60_000);
  await leave();
  for (const _ of [1, 2]) await leaver.api.match.resign(await world.newComputerBattle(leaver));
  await world.pass(119_000);
  expect(await reasonOf(leaver.api.lobby.join(classic))).toBe("cooldown");
  await world.pass(24 * 60 * 60_000);
  await leave();
  expect(await reasonOf(leaver.api.lobby.join(classic))).toBe("accepted");
});
