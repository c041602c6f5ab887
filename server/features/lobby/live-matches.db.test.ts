import { expect, test } from "vitest";
import { newWorld } from "@/server/testing/world";

test("every battle is listed once, the highest rated first, with no fleet", async () => {
  const world = await newWorld();
  const ids = [];
  for (let made = 0; made < 12; made += 1) ids.push((await world.newBattle()).id);
  const best = await world.newBattle([
    await world.newPlayer({ rating: 1700 }),
    await world.newPlayer({ rating: 1700 }),
  ]);
  const unranked = await world.newComputerBattle(await world.newPlayer());
  await world.newMatch();

  const first = await world.visitor.lobby.live();
  const second = await world.visitor.lobby.live({ cursor: first.nextCursor });
  const rows = [...first.rows, ...second.rows];
  expect([first.rows.length, second.nextCursor]).toEqual([12, null]);
  expect(rows.map(({ id }) => id).toSorted()).toEqual([...ids, best.id, unranked.id].toSorted());
  expect([rows[0].id, rows.at(-1).id]).toEqual([best.id, unranked.id]);
  expect(rows.flatMap(({ players }) => players.flatMap(({ fleet }) => fleet ?? []))).toEqual([]);
});
