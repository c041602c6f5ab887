import type { Database } from "@/db/connection";
import type { Past } from "@/engine/review/reading";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import { fleetsOf, matchesKnownToComputer, shownMatches } from "./past-matches";

/** The fleets that this seat's player had used before the match began. Null for the computer, which has no habits. */
export async function pastOf(db: Database, stored: StoredMatch, seat: Seat): Promise<Past | null> {
  const { holders, match } = stored;
  if (holders[seat].kind === "computer") return null;
  const sought = { userId: holders[seat].id, rules: match.terms.rules, before: stored };
  const shown = fleetsOf(await shownMatches(db, sought));
  if (holders[opponentOf(seat)].id !== "nemesis") return { shown };
  return { shown, remembered: fleetsOf(await matchesKnownToComputer(db, sought)) };
}
