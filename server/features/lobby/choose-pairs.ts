import type { RankedRules } from "@/engine/ladder";
import { ratingRange } from "@/engine/rating-range";

export type Seeker = {
  userId: string;
  waitedMs: number;
  /** The rule sets that they accept, each with their rating on its ladder. */
  ratings: ReadonlyMap<RankedRules, number>;
  avoidUserId: string | null;
  blockedIds: ReadonlySet<string>;
};

export type Pair = { userIds: [string, string]; rules: RankedRules };

const avoidForMs = 10_000;

/** Whoever has waited longest chooses first, and gets the closest rating within both players' ranges. */
export function choosePairs(seekers: readonly Seeker[]): Pair[] {
  const waiting = new Set(seekers.toSorted((first, second) => second.waitedMs - first.waitedMs));
  const pairs: Pair[] = [];
  for (const seeker of waiting) {
    waiting.delete(seeker);
    const best = closestTo(seeker, waiting);
    if (!best) continue;
    waiting.delete(best.opponent);
    pairs.push({ userIds: [seeker.userId, best.opponent.userId], rules: best.rules });
  }
  return pairs;
}

type Candidate = { opponent: Seeker; rules: RankedRules; gap: number };

function closestTo(seeker: Seeker, others: Iterable<Seeker>): Candidate | null {
  let best: Candidate | null = null;
  for (const opponent of others) {
    if (avoids(seeker, opponent) || avoids(opponent, seeker)) continue;
    const range = ratingRange(Math.min(seeker.waitedMs, opponent.waitedMs));
    for (const [rules, rating] of seeker.ratings) {
      const theirs = opponent.ratings.get(rules);
      if (theirs === undefined) continue;
      const gap = Math.abs(rating - theirs);
      if (gap <= range && (!best || gap < best.gap)) best = { opponent, rules, gap };
    }
  }
  return best;
}

function avoids(seeker: Seeker, other: Seeker): boolean {
  return seeker.blockedIds.has(other.userId) || (seeker.avoidUserId === other.userId && seeker.waitedMs < avoidForMs);
}
