import { and, eq, or } from "drizzle-orm";
import { waitingFleets } from "@/db/schema/anytime";
import type { RankedRules } from "@/engine/ladder";
import type { HuntProgress } from "@/engine/rules/hunts";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import { readMatches } from "@/server/core/matches/read-matches";
import type { MatchView } from "@/server/core/matches/view";
import { viewFor } from "@/server/core/matches/view";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { anytimeLimits } from "./limits";
import { countPool } from "./pool";
import type { WaitingFleet } from "./waiting-fleet";
import { readFleets, stillWaiting } from "./waiting-fleet";

export type AnytimeSummary = {
  id: string;
  /** True until your hunt has sunk their fleet. */
  yourHunt: boolean;
  deadline: string;
  rules: RuleSetName;
  ranked: boolean;
  opponent: string;
  yourShots: number;
  theirProgress: HuntProgress;
};

export type AnytimeList = {
  waiting: WaitingFleet[];
  offered: WaitingFleet[];
  /** The soonest deadline comes first. */
  matches: AnytimeSummary[];
  pool: Record<RankedRules, number>;
  /** Whether the viewer may put another fleet in the pool. */
  poolHasRoom: boolean;
  huntMs: number;
};

export async function listAnytime(runtime: Runtime, viewer: Viewer): Promise<AnytimeList> {
  const { db, config, now } = runtime;
  const involved = or(eq(waitingFleets.ownerId, viewer.id), eq(waitingFleets.toId, viewer.id));
  const [fleets, held, pool] = await Promise.all([
    readFleets(runtime, viewer, and(involved, stillWaiting(now()))),
    liveSeatsOf(db, [viewer.id]),
    countPool(runtime, viewer),
  ]);
  const running = await readMatches(
    db,
    held.flatMap(({ live, matchId }) => (live === "anytime" ? matchId : [])),
  );
  const waiting = fleets.filter(({ role }) => role === "owner");
  return {
    waiting,
    offered: fleets.filter(({ role }) => role === "taker"),
    matches: running
      .flatMap((stored) => summarize(viewFor(runtime, stored, viewer)))
      .sort((one, other) => one.deadline.localeCompare(other.deadline)),
    pool,
    poolHasRoom: waiting.filter((fleet) => fleet.for === "pool").length < anytimeLimits.inPool,
    huntMs: config.anytimeMs,
  };
}

/** From the viewer's own view, so that it can tell no more than that does. */
function summarize({ id, you, due, hunt, players, rules, ranked }: MatchView): AnytimeSummary[] {
  if (you === null || due === null || hunt === null) return [];
  const opponent = players[opponentOf(you)];
  const yourHunt = players[you].hunted?.progress !== "finished";
  const theirProgress = opponent.hunted?.progress ?? "unstarted";
  return [
    { id, yourHunt, deadline: due, rules, ranked, opponent: opponent.name, yourShots: hunt.length, theirProgress },
  ];
}
