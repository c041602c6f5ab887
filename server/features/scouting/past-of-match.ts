import type { Database } from "@/db/connection";
import type { Past } from "@/engine/review/reading";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { fleetsOf, matchesKnownToComputer, type Sought, shownMatches } from "./past-matches";

/** The matches of this seat's player from before this one. */
export function soughtIn({ id, createdAt, holders, match }: StoredMatch, seat: Seat): Sought {
  return { userId: holders[seat].id, rules: match.terms.rules, before: { id, createdAt } };
}

/** The fleets that this seat's player had used before the match began. Null for the computer, which has no habits. */
export async function pastOf(db: Database, stored: StoredMatch, seat: Seat): Promise<Past | null> {
  const [hider, hunter] = [stored.holders[seat], stored.holders[opponentOf(seat)]];
  if (hider.kind === "computer") return null;
  const shown = fleetsOf(await shownMatches(db, soughtIn(stored, seat)));
  if (hunter.kind !== "computer") return { shown };
  if (hunter.id !== "nemesis") return { shown, remembered: [] };
  // Anyone can find a listed match's review, so nothing in it may come from an unlisted one.
  if (!stored.isUnlisted) return { shown, remembered: shown };
  return { shown, remembered: fleetsOf(await matchesKnownToComputer(db, soughtIn(stored, seat))) };
}
