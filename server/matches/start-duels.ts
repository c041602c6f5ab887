import { inArray } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { searches } from "@/db/schema/lobby";
import type { ClockName } from "@/engine/rules/clock";
import { startMatch } from "@/engine/rules/match";
import { type RuleSetName, ruleSets } from "@/engine/rules/rule-set";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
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
export async function startDuels({ config, now }: Runtime, tx: Database, duels: readonly Duel[]): Promise<void> {
  const everyone = duels.flatMap(({ userIds }) => userIds);
  await tx.delete(searches).where(inArray(searches.userId, everyone));
  await createMatches(
    tx,
    duels.map(({ id, userIds, origin, rules, ranked, clock, score }) => ({
      id,
      origin,
      score,
      ladder: ranked ? rules : null,
      entrants: bySeat((seat) => ({ userId: userIds[seat] })),
      match: startMatch({ rules: ruleSets[rules], control: controlOf(config, clock), computerSeat: null }, now()),
    })),
  );
}
