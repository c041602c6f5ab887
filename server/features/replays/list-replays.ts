import type { Ladder } from "@/engine/ladder";
import type { Outcome } from "@/engine/rules/match";
import type { RuleSetName } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import type { Holder, StoredMatch } from "@/server/core/matches/stored-match";
import type { Page } from "@/server/runtime/page";
import type { Runtime } from "@/server/runtime/runtime";
import { findReplays, type ReplayQuery } from "./find-replays";

export type ReplaySummary = {
  id: string;
  rules: RuleSetName;
  ladder: Ladder | null;
  players: BySeat<Holder>;
  outcome: Outcome;
  shotCount: number;
  endedAt: string;
};

export async function listReplays({ db }: Runtime, query: ReplayQuery): Promise<Page<ReplaySummary>> {
  const { rows, nextCursor } = await findReplays(db, query);
  return { rows: rows.flatMap(summarize), nextCursor };
}

function summarize({ id, ladder, holders, match, endedAt }: StoredMatch): ReplaySummary[] {
  if (match.phase !== "finished" || endedAt === null) return [];
  return [
    {
      id,
      rules: match.terms.rules.name,
      ladder,
      players: holders,
      outcome: match.outcome,
      shotCount: match.shots.length,
      endedAt: new Date(endedAt).toISOString(),
    },
  ];
}
