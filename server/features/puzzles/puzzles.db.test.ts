import { eq } from "drizzle-orm";
import { expect, test, vi } from "vitest";
import { puzzleAttempts, puzzles } from "@/db/schema/puzzles";
import { adoptGuest } from "@/server/features/accounts/adopt-guest";
import { newWorld, playShots, reasonOf, sweep } from "@/server/testing/world";
import { readPuzzle } from "./next-puzzle";
import { batchSize, stockNewSite } from "./stock";
import { stockPuzzles } from "./testing/stock";

test("puzzles are made when they run short, and a site that has enough makes none", async () => {
  const world = await newWorld();
  const { api } = await world.newPlayer();
  expect(await reasonOf(api.puzzle.next({ theme: "last" }))).toBe("not_found");
  await world.finishJobs();
  expect(await world.db.$count(puzzles, eq(puzzles.theme, "last"))).toBe(batchSize);

  const work = vi.spyOn(world.runtime.workers, "run");
  world.runtime.config.reviewsWhenIdle = true;
  await stockNewSite(world.runtime);
  const seen = new Set();
  for (let count = 1; count <= batchSize + 1; count += 1) {
    const { id } = await api.puzzle.next({ theme: "last" });
    seen.add(id);
    await api.puzzle.answer({ id, cell: (await readPuzzle(world.db, id)).tempting });
    await world.finishJobs();
    if (count === batchSize / 2) expect(work).not.toHaveBeenCalled();
  }
  expect(seen.size).toBe(batchSize + 1);
});

test("the hunts of a finished match are searched before any is generated", async () => {
  const world = await newWorld();
  await playShots(await world.newBattle(), sweep);
  const work = vi.spyOn(world.runtime.workers, "run");
  world.runtime.config.reviewsWhenIdle = true;
  await stockNewSite(world.runtime);
  await world.finishJobs();
  expect(work.mock.calls.slice(0, 3).map(([, { source }]) => source.length)).toEqual([17, 16, undefined]);
});

test("the next puzzle is near the player's rating, and stays until it is answered", async () => {
  const world = await newWorld();
  const stock = await stockPuzzles(world, 12);
  for (const [place, { id }] of stock.entries())
    await world.db
      .update(puzzles)
      .set({ rating: place < 4 ? 1490 + 5 * place : 200 * place + 1000 })
      .where(eq(puzzles.id, id));
  const { api } = await world.newGuest();
  const given = await api.puzzle.next();
  const puzzle = stock.slice(0, 4).find(({ id }) => id === given.id);
  expect(given).toEqual({
    id: puzzle.id,
    position: { rules: "classic", shots: puzzle.shots },
    standing: { rating: 1500, answered: 0, solved: 0 },
  });
  expect(await api.puzzle.next({ rules: "streak" })).toMatchObject({ id: given.id, position: { rules: "streak" } });
  expect(await reasonOf(api.puzzle.next({ rules: "russian", theme: "touching" }))).toBe("bad_input");
  expect(await reasonOf(api.puzzle.answer({ id: given.id, cell: puzzle.shots[0].cell }))).toBe("already_fired");

  const answers = await Promise.all([0, 1, 2].map(() => api.puzzle.answer({ id: given.id, cell: puzzle.best[0] })));
  const [{ before, after }, ...others] = answers.flatMap(({ rating }) => rating ?? []);
  expect([before, after > before, others]).toEqual([1500, true, []]);
  expect((await readPuzzle(world.db, given.id)).rating).toBeLessThan(1490);
  const next = await api.puzzle.next();
  expect([next.id === given.id, next.standing]).toEqual([false, { rating: after, answered: 1, solved: 1 }]);
});

test("a guest brings their rating and answers to an account", async () => {
  const world = await newWorld();
  const [{ id, tempting: cell, best }] = await stockPuzzles(world, 1);
  const [guest, member] = [await world.newGuest(), await world.newPlayer()];
  await world.db.insert(puzzleAttempts).values({ userId: member.id, puzzleId: id, givenAt: 0 });
  const { solved, rating } = await guest.api.puzzle.answer({ id, cell });
  expect([solved, rating.after < 1500]).toEqual([false, true]);
  await adoptGuest(world.runtime, { guestId: guest.id, memberId: member.id });
  expect(await member.api.puzzle.answer({ id, cell: best[0] })).toMatchObject({ solved: true, rating: null });
  expect((await member.api.account.export()).puzzles).toMatchObject({
    rating: rating.after,
    answers: [{ id, solved: false }],
  });
});
