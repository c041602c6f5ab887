import { expect, test } from "vitest";
import { newWorld } from "../testing/world";

test("finished matches are listed newest first, in pages, for everyone or for one player", async () => {
  const world = await newWorld();
  const [one, two, three] = await Promise.all([1, 2, 3].map(() => world.newPlayer()));
  const ids = [];
  for (const [winner, loser] of [
    [one, two],
    [two, three],
    [three, one],
  ])
    ids.unshift((await world.beat(winner, loser)).id);
  const aborted = await world.newMatch([one, two]);
  await one.api.match.resign({ id: aborted.id });
  await world.newBattle([one, two]);

  async function everyPage(query) {
    const { rows, nextCursor } = await world.visitor.replay.list({ ...query, limit: 1 });
    return [...rows.map(({ id }) => id), ...(nextCursor ? await everyPage({ ...query, cursor: nextCursor }) : [])];
  }
  expect(await everyPage({})).toEqual(ids);
  expect(await everyPage({ player: one.username })).toEqual([ids[0], ids[2]]);
});
