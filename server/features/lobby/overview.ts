import { and, eq, not, sql } from "drizzle-orm";
import { searches } from "@/db/schema/lobby";
import { users } from "@/db/schema/users";
import type { RankedRules } from "@/engine/ladder";
import { shownRatings } from "@/server/core/ratings/shown-ratings";
import { countOnline } from "@/server/core/users/presence";
import type { Runtime } from "@/server/runtime/runtime";
import { sharedRead } from "@/server/runtime/shared-read";
import { type LiveSummary, liveMatches } from "./live-matches";
import { stillSearching } from "./search";

export type LobbyOverview = {
  online: number;
  /** Those who have waited longest. */
  searching: { username: string; accepts: { rules: RankedRules; rating: number }[] }[];
  live: LiveSummary[];
};

const shownSearches = 12;
const shownMatches = 3;

/** Everyone in the lobby asks every few seconds, and all are told the same. */
const sharedOverview = sharedRead(1000, readOverview);

export function lobbyOverview(runtime: Runtime): Promise<LobbyOverview> {
  return sharedOverview(runtime);
}

async function readOverview(runtime: Runtime): Promise<LobbyOverview> {
  const rows = await runtime.db
    .select({ id: users.id, username: sql<string>`${users.username}`, rules: searches.rules })
    .from(searches)
    .innerJoin(users, eq(users.id, searches.userId))
    .where(and(stillSearching(runtime.now()), eq(users.kind, "member"), not(users.hidesPresence)))
    .orderBy(searches.joinedAt)
    .limit(shownSearches);
  const ratingOf = await shownRatings(
    runtime.db,
    rows.map(({ id }) => id),
  );
  return {
    online: Math.max(await countOnline(runtime), rows.length),
    live: (await liveMatches(runtime, shownMatches)).rows,
    searching: rows.map(({ id, username, rules }) => ({
      username,
      accepts: rules.map((name) => ({ rules: name, rating: ratingOf(id, name) })),
    })),
  };
}
