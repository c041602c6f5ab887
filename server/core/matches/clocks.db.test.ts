import { getTableColumns, gt, sql } from "drizzle-orm";
import { toSnakeCase } from "drizzle-orm/casing";
import { expect, onTestFinished, test } from "vitest";
import { liveness } from "@/db/schema/liveness";
import { matches } from "@/db/schema/matches";
import { breakMatch, refuseMatchWrites } from "@/db/testing/refuse-match-writes";
import { inTurn } from "@/server/runtime/in-turn";
import { listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { lagAllowanceMs } from "./change-match";
import { accountForDowntime, canStoreMoves, showTimeGivenBack, stallMs } from "./downtime";
import { endOverdueMatches } from "./end-overdue";
import { matchesCore } from "./feature";
import { fireInMatch } from "./play";

async function msLeft(world, { id }) {
  const { clock, now } = await world.visitor.match.get({ id });
  return Date.parse(clock.deadline) - Date.parse(now);
}

test("with nobody connected, late placing aborts and an empty reserve loses", async () => {
  const world = await newWorld();
  await world.newBattle();
  await world.newMatch();
  const phases = async () => (await world.db.select().from(matches)).map(({ phase }) => phase).sort();
  await world.pass(79_999);
  expect(await phases()).toEqual(["battle", "placing"]);
  await world.pass(10_001 + lagAllowanceMs);
  expect(await phases()).toEqual(["aborted", "finished"]);
});

test("a shot that was on its way as the time ran out counts, and leaves no reserve", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(80_000 + lagAllowanceMs - 1);
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  expect((await world.visitor.match.get({ id })).clock.reserveMs).toEqual([0, 60_000]);
});

test("a later shot is too late, even before anything has noticed", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(79_900 + lagAllowanceMs);
  world.goDownFor(100);
  expect(await reasonOf(players[0].api.match.fire({ id, cell: "A1", index: 0 }))).toBe("wrong_phase");
  expect((await world.visitor.match.get({ id })).outcome).toEqual({ winner: 1, by: "timeout" });
});

test("downtime is given back, once, however many processes start", async () => {
  const world = await newWorld();
  const [battle, placing] = [await world.newBattle(), await world.newMatch()];
  await world.pass(30_000);
  world.goDownFor(3_600_000);
  const restarted = [await world.newProcess(), await world.newProcess()];
  await Promise.all(restarted.map(endOverdueMatches));
  expect([await msLeft(world, battle), await msLeft(world, placing)]).toEqual([50_000, 60_000]);
});

test("a shot that is the first thing after an outage pays nothing for it", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  world.goDownFor(600_000);
  await players[0].api.match.fire({ id, cell: "A1", index: 0 });
  expect((await world.visitor.match.get({ id })).clock.reserveMs).toEqual([60_000, 60_000]);
});

test("play resumes before any match has been rewritten, and then every watcher is shown the time given back", async () => {
  const world = await newWorld();
  const battle = await world.newBattle();
  const copies = sql`select ${sql.raw(
    Object.values(getTableColumns(matches))
      .map(({ name }) => (name === "id" ? "lpad(n::text, 12, '0')" : toSnakeCase(name)))
      .join(),
  )}`;
  const columns = sql.raw(
    Object.values(getTableColumns(matches))
      .map(({ name }) => toSnakeCase(name))
      .join(),
  );
  await world.db.execute(sql`insert into matches (${columns}) ${copies} from matches, generate_series(1, 450) n`);
  const next = await listenTo(world.visitor.match.watch(battle));
  const { view: before } = await next();

  world.goDownFor(600_000);
  await endOverdueMatches(world.runtime);
  expect([await msLeft(world, battle), await world.db.$count(matches, gt(matches.version, before.version))]).toEqual([
    80_000, 0,
  ]);
  await showTimeGivenBack(world.runtime);
  expect(Date.parse((await next()).view.clock.deadline) - Date.parse(before.clock.deadline)).toBe(600_000);
  expect([await msLeft(world, battle), await world.db.$count(matches, gt(matches.version, before.version))]).toEqual([
    80_000, 451,
  ]);
});

test("while moves cannot be stored, the clocks stand still on every process, and the site says that it is unwell", async () => {
  const world = await newWorld();
  const other = await world.newProcess();
  const [battle, bystanders] = [await world.newBattle(), await world.newBattle()];
  const shoot = () => battle.players[0].api.match.fire({ id: battle.id, cell: "A1", index: 0 });
  async function passSecond() {
    world.goDownFor(1000);
    for (const process of [world.runtime, other]) {
      await endOverdueMatches(process);
      await showTimeGivenBack(process).catch(() => {});
    }
  }

  const acceptWrites = await refuseMatchWrites(world.db);
  onTestFinished(acceptWrites);
  await expect(shoot()).rejects.toThrow();
  for (let second = 0; second < 105; second += 1) await passSecond();
  expect([await canStoreMoves(world.runtime), await canStoreMoves(other)]).toEqual([false, false]);
  await acceptWrites();

  expect([await msLeft(world, battle), await msLeft(world, bystanders)]).toEqual([80_000, 80_000]);
  await shoot();
  for (let second = 0; second < stallMs / 1000 + 10; second += 1) await passSecond();
  expect([await canStoreMoves(world.runtime), await msLeft(world, bystanders)]).toEqual([true, 70_000]);
});

test("a server that stalls again and again, for two seconds each time, charges none of it", async () => {
  const world = await newWorld();
  const battle = await world.newBattle();
  for (let stall = 0; stall < 50; stall += 1) {
    world.goDownFor(2000);
    await endOverdueMatches(world.runtime);
  }
  expect(await msLeft(world, battle)).toBe(80_000);
});

test("a shot pays nothing for the time that it waits in the server, and nor does the next turn", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(25_000);
  const slowlyChecked = world.callerFor(() => world.pass(13_000).then(() => players[0]));
  await slowlyChecked.match.fire({ id, cell: "A1", index: 0 });
  expect((await world.visitor.match.get({ id })).clock.reserveMs).toEqual([55_000, 60_000]);
  expect(await msLeft(world, { id })).toBe(80_000);
});

test("a shot that came in time counts, though the time runs out while it waits its turn", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(79_000);
  const slowChange = inTurn(world.runtime, `match:${id}`, async () => {
    await accountForDowntime(world.runtime);
    world.goDownFor(10_000);
    await world.db.update(liveness).set({ seenAt: world.runtime.now() });
  });
  const shot = fireInMatch(world.runtime, { player: players[0] }, { id, cell: "A1", index: 0 });
  await slowChange;
  await Promise.all([endOverdueMatches(world.runtime), shot]);
  expect(await world.visitor.match.get({ id })).toMatchObject({
    phase: "battle",
    clock: { reserveMs: [1000, 60_000] },
  });
});

test("a match whose ending always fails stops no other clock, and the site stays well", async () => {
  const world = await newWorld();
  const [broken, bystanders] = [await world.newBattle(), await world.newBattle()];
  onTestFinished(await breakMatch(world.db, broken.id, "ending"));
  for (let press = 0; press < 30; press += 1) {
    await expect(broken.players[0].api.match.resign(broken)).rejects.toThrow();
    await world.pass(3500);
    expect(await canStoreMoves(world.runtime)).toBe(true);
  }
  expect((await world.visitor.match.get(bystanders)).outcome).toEqual({ winner: 1, by: "timeout" });
});

test("a shot that cannot be stored, and is sent again until it is, counts from when it first came", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  const shoot = () => players[0].api.match.fire({ id, cell: "A1", index: 0 });
  const mend = await breakMatch(world.db, id, "every write");
  onTestFinished(mend);
  for (let resend = 0; resend < 30; resend += 1) {
    await expect(shoot()).rejects.toThrow();
    await world.pass(4000);
  }
  await mend();
  await world.pass(0);
  await shoot();
  expect(await world.visitor.match.get({ id })).toMatchObject({
    phase: "battle",
    clock: { reserveMs: [60_000, 60_000] },
  });
});

test("a shot that arrived in time counts, however long its session takes to check", async () => {
  const world = await newWorld();
  const { id, players } = await world.newBattle();
  await world.pass(79_000);
  const slow = world.callerFor(() => world.pass(3000).then(() => players[0]));
  await slow.match.fire({ id, cell: "A1", index: 0 });
  expect(await world.visitor.match.get({ id })).toMatchObject({ outcome: null, turn: 1 });
});

test("no other process ends a match whose shot could not be stored", async () => {
  const world = await newWorld();
  const other = await world.newProcess({ sharesBus: true });
  await matchesCore.start(other);
  const { id, players } = await world.newBattle();
  const fire = (api) => api.match.fire({ id, cell: "A1", index: 0 });
  await world.pass(78_000);
  const mend = await breakMatch(world.db, id, "every write");
  onTestFinished(mend);
  await expect(fire(players[0].api)).rejects.toThrow();
  await world.pass(4000);
  await mend();
  await endOverdueMatches(other);
  await fire(players[0].on(other));
  expect(await world.visitor.match.get({ id })).toMatchObject({ outcome: null, turn: 1 });
});
