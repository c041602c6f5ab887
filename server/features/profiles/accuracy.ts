import { and, desc, eq, gte, inArray, isNotNull, sql } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { instantText } from "@/db/schema/columns";
import { seats } from "@/db/schema/matches";
import { phaseTotals } from "@/db/schema/phase-totals";
import { reviews } from "@/db/schema/reviews";
import { leastShotsToCompare } from "@/engine/review/story";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { type HuntPhase, huntPhases, type PhaseTotals, totalByPhase } from "@/engine/training/phases";
import { readMatches } from "@/server/core/matches/read-matches";
import { isSeatShownTo } from "@/server/core/matches/unlisted";
import { requireMember } from "@/server/core/users/find-member";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";

export type Accuracy = {
  /** In the latest reviewed matches, oldest first. */
  history: { accuracy: number; at: string }[];
  /** Over the last `phaseMatches` of them. A phase in which no shot was fired is left out. */
  phases: { phase: HuntPhase; accuracy: number; shots: number }[];
  phaseMatches: number;
};

const mostMatches = { history: 100, phases: 20 };

export async function getAccuracy({ db }: Runtime, viewer: Viewer | null, username: string): Promise<Accuracy> {
  const { id } = await requireMember(db, username);
  const latest = await db
    .select({
      matchId: seats.matchId,
      seat: seats.seat,
      accuracy: sql<number>`${seats.accuracy}`,
      at: sql`${seats.finishedAt}`.mapWith(seats.finishedAt),
    })
    .from(seats)
    .where(
      and(
        eq(seats.userId, id),
        isNotNull(seats.finishedAt),
        gte(seats.reviewedShots, leastShotsToCompare),
        isSeatShownTo(viewer),
      ),
    )
    .orderBy(desc(seats.finishedAt))
    .limit(mostMatches.history);

  const recent = latest.slice(0, mostMatches.phases);
  const byMatch = await totalsOf(
    db,
    recent.map(({ matchId }) => matchId),
  );
  const own = recent.flatMap(({ matchId, seat }) => byMatch.get(matchId)?.[seat] ?? []);
  return {
    history: latest.map(({ accuracy, at }) => ({ accuracy, at: instantText(at) })).reverse(),
    phases: huntPhases.flatMap((phase) => {
      const sumOf = (field: "shots" | "quality"): number => own.reduce((sum, totals) => sum + totals[phase][field], 0);
      const shots = sumOf("shots");
      return shots > 0 ? { phase, accuracy: (100 * sumOf("quality")) / shots, shots } : [];
    }),
    phaseMatches: own.length,
  };
}

async function totalsOf(db: Database, matchIds: string[]): Promise<Map<string, BySeat<PhaseTotals>>> {
  if (matchIds.length === 0) return new Map();
  const known = await db.select().from(phaseTotals).where(inArray(phaseTotals.matchId, matchIds));
  const missing = matchIds.filter((id) => !known.some(({ matchId }) => matchId === id));
  const added = missing.length > 0 ? await addTotals(db, missing) : [];
  return new Map([...known, ...added].map(({ matchId, totals }) => [matchId, totals]));
}

async function addTotals(db: Database, matchIds: string[]): Promise<(typeof phaseTotals.$inferSelect)[]> {
  const reviewed = await db.select().from(reviews).where(inArray(reviews.matchId, matchIds));
  const rows = (await readMatches(db, matchIds)).flatMap(({ id, match }) => {
    const judged = reviewed.find(({ matchId }) => matchId === id)?.review.shots;
    if (!judged) return [];
    const totals = bySeat((seat) =>
      totalByPhase(
        { rules: match.terms.rules, shots: shotsBy(seat, match.shots) },
        judged.filter((shot) => shot.seat === seat),
      ),
    );
    return { matchId: id, totals };
  });
  if (rows.length > 0) await db.insert(phaseTotals).values(rows).onConflictDoNothing();
  return rows;
}
