import { inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import type { ClockName } from "@/engine/rules/clock";
import { startMatch } from "@/engine/rules/match";
import { type RuleSetName, ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { cappedAmong } from "../ratings/repeat-cap";
import { controlOf } from "../runtime/config";
import type { Runtime } from "../runtime/runtime";
import { createMatches } from "./create-matches";

/** A match between two people. */
export type Duel = {
  id: string;
  userIds: BySeat<string>;
  origin: "lobby" | "invitation";
  rules: RuleSetName;
  ranked: boolean;
  clock: ClockName;
  score: Score | null;
};

/** Runs in a transaction that has locked the users, and found them free. It ends their searches. */
export async function startDuels(runtime: Runtime, tx: Database, duels: readonly Duel[]): Promise<void> {
  const everyone = duels.flatMap(({ userIds }) => userIds);
  await tx.delete(searches).where(inArray(searches.userId, everyone));
  const isCapped = await cappedAmong(
    runtime,
    tx,
    duels.filter(({ ranked }) => ranked).map(({ userIds }) => userIds),
  );
  await createMatches(
    tx,
    duels.map(({ id, userIds, origin, rules, ranked, clock, score }) => {
      const capped = ranked && isCapped(userIds);
      const terms = { rules: ruleSets[rules], control: controlOf(runtime.config, clock), computerSeat: null };
      const entrants = bySeat((seat) => ({ userId: userIds[seat] }));
      return {
        id,
        origin,
        score,
        capped,
        ladder: ranked && !capped ? rules : null,
        entrants,
        match: startMatch(terms, runtime.now()),
      };
    }),
  );
}
