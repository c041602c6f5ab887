import { expect, test } from "vitest";
import { newWorld } from "@/server/testing/world";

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

test("filters and the order by rating work alike with and without a player", async () => {
  const world = await newWorld();
  const [strong, weak, third] = [
    await world.newPlayer({ rating: 1900 }),
    await world.newPlayer({ rating: 1500 }),
    await world.newPlayer({ rating: 1300 }),
  ];
  const high = (await world.beat(strong, weak)).id;
  const low = (await world.beat(weak, third)).id;
  const { id: solo } = await world.newComputerBattle(weak, { rules: "streak" });
  await world.pass(25 * 60 * 60_000);
  const ids = async (filters) => (await world.visitor.replay.list(filters)).rows.map(({ id }) => id);

  for (const player of [undefined, weak.username]) {
    expect(await ids({ player })).toEqual([solo, low, high]);
    expect(await ids({ player, against: "people" })).toEqual([low, high]);
    expect(await ids({ player, against: "computer", rules: "streak", result: "timeout" })).toEqual([solo]);
    expect(await ids({ player, rules: "russian" })).toEqual([]);
    const first = await world.visitor.replay.list({ player, order: "rating", limit: 1 });
    expect([first.rows[0].id, ...(await ids({ player, order: "rating", cursor: first.nextCursor }))]).toEqual([
      high,
      low,
    ]);
  }
  expect(await ids({ player: weak.username, result: "won" })).toEqual([low]);
  await expect(ids({ result: "won" })).rejects.toThrow(/Name the player/);
});
