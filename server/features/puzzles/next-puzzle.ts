import { and, asc, desc, eq, gte, isNull, lt, notExists, type SQL } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { puzzleAttempts, puzzles } from "@/db/schema/puzzles";
import type { RankedRules } from "@/engine/ladder";
import { startingRating } from "@/engine/ladder";
import { pick } from "@/engine/random";
import { rulesNamed, usualRules } from "@/engine/rules/rule-set";
import type { Report } from "@/engine/rules/shot";
import { lockUsers } from "@/server/core/users/lock-users";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { puzzleRefusals } from "./refusals";
import { type PuzzleStanding, puzzleRatingOf, shownStanding } from "./standing";
import { batchSize, orderPuzzles, type Shelf } from "./stock";

/** It has nothing that gives the answer away, not even the theme. */
export type PuzzleQuestion = {
  id: string;
  position: { rules: RankedRules; shots: readonly Report[] };
  /** The viewer's. Null for a visitor. */
  standing: PuzzleStanding | null;
};

/** More are made once a player has fewer than this left. */
const reserve = batchSize / 2;
/** The next puzzle is drawn from this many, the nearest in rating. */
const drawnFrom = 4;

export async function readPuzzle(db: Database, id: string): Promise<typeof puzzles.$inferSelect> {
  const [puzzle] = await db.select().from(puzzles).where(eq(puzzles.id, id));
  if (!puzzle) throw puzzleRefusals.noSuchPuzzle();
  return puzzle;
}

export async function getPuzzle({ db, now }: Runtime, viewer: Viewer | null, id: string): Promise<PuzzleQuestion> {
  const { rules, shots } = await readPuzzle(db, id);
  return {
    id,
    position: { rules, shots },
    standing: viewer && shownStanding(await puzzleRatingOf(db, viewer.id, now())),
  };
}

export async function nextPuzzle(runtime: Runtime, viewer: Viewer | null, asked: Shelf): Promise<PuzzleQuestion> {
  const { mayTouch } = rulesNamed(asked.rules);
  if (asked.theme === "touching" && !mayTouch) throw puzzleRefusals.shipsNeverTouch();
  // A position is the same whether or not a hit earns another shot, so Streak shares the classic puzzles.
  const shelf = { ...asked, rules: mayTouch ? usualRules : asked.rules };
  const onShelf = and(eq(puzzles.rules, shelf.rules), shelf.theme && eq(puzzles.theme, shelf.theme));

  const { id, isLow } = viewer
    ? await inTransaction(runtime, (tx) => giveTo(tx, viewer.id, onShelf, runtime.now()))
    : await drawNear(runtime.db, startingRating, onShelf);
  if (isLow) await orderPuzzles(runtime, shelf);
  if (!id) throw puzzleRefusals.noPuzzleYet();
  const question = await getPuzzle(runtime, viewer, id);
  return { ...question, position: { ...question.position, rules: asked.rules } };
}

type Draw = { id: string | null; isLow: boolean };

/** A puzzle that was given and not answered comes again, so that a hard one cannot be skipped. */
async function giveTo(tx: Database, userId: string, onShelf: SQL | undefined, now: number): Promise<Draw> {
  await lockUsers(tx, [userId]);
  const attempted = and(eq(puzzleAttempts.userId, userId), eq(puzzleAttempts.puzzleId, puzzles.id));
  const [open] = await tx
    .select({ id: puzzles.id })
    .from(puzzleAttempts)
    .innerJoin(puzzles, attempted)
    .where(and(onShelf, isNull(puzzleAttempts.solved)))
    .orderBy(puzzleAttempts.givenAt, puzzles.id)
    .limit(1);
  if (open) return { id: open.id, isLow: false };

  const { rating } = await puzzleRatingOf(tx, userId, now);
  const draw = await drawNear(tx, rating, and(onShelf, notExists(tx.select().from(puzzleAttempts).where(attempted))));
  if (draw.id) await tx.insert(puzzleAttempts).values({ userId, puzzleId: draw.id, givenAt: now });
  return draw;
}

async function drawNear(db: Database, rating: number, among: SQL | undefined): Promise<Draw> {
  const nearest = (side: SQL, order: SQL): Promise<{ id: string; rating: number }[]> =>
    db
      .select({ id: puzzles.id, rating: puzzles.rating })
      .from(puzzles)
      .where(and(among, side))
      .orderBy(order)
      .limit(reserve);
  const near = [
    ...(await nearest(gte(puzzles.rating, rating), asc(puzzles.rating))),
    ...(await nearest(lt(puzzles.rating, rating), desc(puzzles.rating))),
  ].sort((one, other) => Math.abs(one.rating - rating) - Math.abs(other.rating - rating));
  return { id: near.length > 0 ? pick(near.slice(0, drawnFrom), Math.random).id : null, isLow: near.length < reserve };
}
