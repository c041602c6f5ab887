import { inArray } from "drizzle-orm";
import { instantText } from "@/db/schema/columns";
import { seats } from "@/db/schema/matches";
import { rankedRules } from "@/engine/ladder";
import { hasPar } from "@/engine/ledger/has-par";
import { modelFor } from "@/engine/ledger/model";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";
import { mean, sum } from "@/engine/statistics";
import { type HuntAim, type HuntPhase, huntPhases, leastShotsForStrength } from "@/engine/training/phases";
import type { Viewer } from "@/server/core/users/session";
import { orderRemakes } from "@/server/features/reviews/idle-reviews";
import { storedSummaries } from "@/server/features/reviews/stored-reviews";
import type { Runtime } from "@/server/runtime/runtime";
import { mostMatches, reviewedSeats } from "./reviewed-seats";

/** How many shots a player needs for one kind of fleet, with average luck. */
export type Strength = {
  /** Those that have this fleet. */
  rules: RuleSetName[];
  par: number;
  /** Over the last so many `matches`. */
  shots: number;
  matches: number;
  /** They add up to `shots` less `par`. */
  phases: { phase: HuntPhase; cost: number }[];
  /** In each of the latest reviewed matches, oldest first. */
  history: { shots: number; at: string }[];
};

/** The fleet with the most matches comes first. `outdated` counts recent matches that are left out until they are reviewed again. */
export type Strengths = { fleets: Strength[]; outdated: number };

function strengthOf(rules: RuleSetName[], par: number, hunts: readonly { aim: HuntAim; at: number }[]): Strength {
  const recent = hunts.slice(0, mostMatches.mean).map(({ aim }) => aim);
  const aim = mean(recent.map(({ whole }) => whole));
  const seen = huntPhases.map((phase) => ({ phase, cost: sum(recent.map((hunt) => hunt[phase])) }));
  const allSeen = sum(seen.map(({ cost }) => cost));
  // Where no shot has lost anything, nothing is known to be lost in the part that was cut short.
  const scale = allSeen > 0 ? aim / allSeen : 0;
  return {
    rules,
    par,
    shots: par + allSeen * scale,
    matches: recent.length,
    phases: seen.map(({ phase, cost }) => ({ phase, cost: cost * scale })),
    history: hunts.map(({ aim, at }) => ({ shots: par + aim.whole, at: instantText(at) })).reverse(),
  };
}

export async function getStrengths(runtime: Runtime, viewer: Viewer | null, username: string): Promise<Strengths> {
  const reviewed = await reviewedSeats(
    runtime.db,
    viewer,
    username,
    leastShotsForStrength,
    inArray(seats.fleetKind, rankedRules),
  );
  const latest = reviewed.filter(({ rules }) => hasPar(rulesNamed(rules)));
  const summaries = await storedSummaries(
    runtime.db,
    latest.map(({ matchId }) => matchId),
  );
  const outdated = latest.slice(0, mostMatches.mean).filter(({ matchId }) => !summaries.get(matchId)?.aims);
  await orderRemakes(
    runtime,
    outdated.map(({ matchId }) => matchId),
  );

  const models = new Set(rankedRules.map(rulesNamed).map(modelFor));
  const fleets = [...models].flatMap((model) => {
    const rules = rankedRules.filter((name) => modelFor(rulesNamed(name)) === model);
    const hunts = latest.flatMap(({ matchId, seat, at, ...match }) => {
      const aim = summaries.get(matchId)?.aims?.[seat];
      return aim && modelFor(rulesNamed(match.rules)) === model ? { aim, at } : [];
    });
    return hunts.length > 0 ? strengthOf(rules, model.par, hunts) : [];
  });
  return { fleets: fleets.sort((one, other) => other.history.length - one.history.length), outdated: outdated.length };
}
