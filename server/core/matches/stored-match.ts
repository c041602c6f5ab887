import type { LevelName } from "@/engine/computer/levels";
import type { Ladder } from "@/engine/ladder";
import type { Match } from "@/engine/rules/match";
import { type BySeat, type Seat, seats } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";

/** Who holds a seat. All of it is public. A computer's id is its level. */
export type Holder = (
  | { kind: "member" | "guest" | "bot" | "deleted"; id: string }
  | { kind: "computer"; id: LevelName }
) & {
  name: string;
  /** Only a guest can have one. `name` is then the same, marked as a guest's. */
  nickname?: string;
  /** The member who answers for a bot. */
  owner?: string;
  rating: { before: number; after: number | null } | null;
};

/** A match as of one version of its row. It holds both fleets: only `viewFor` may show it to anyone. */
export type StoredMatch = {
  id: string;
  version: number;
  ladder: Ladder | null;
  capped: boolean;
  origin: string;
  isUnlisted: boolean;
  /** The series' score before this match. Null unless it is a rematch. */
  score: Score | null;
  nextMatchId: string | null;
  /** How much of the site's total downtime the clock allows for. */
  downtimeMs: number;
  holders: BySeat<Holder>;
  match: Match;
  createdAt: number;
  endedAt: number | null;
};

export function seatOf({ holders }: StoredMatch, userId: string | undefined): Seat | null {
  return seats.find((seat) => holders[seat].id === userId) ?? null;
}

export function userIdsOf({ holders }: StoredMatch): string[] {
  return holders.filter(({ kind }) => kind !== "computer").map(({ id }) => id);
}
