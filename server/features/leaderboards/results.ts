// What one ranked result adds to a player's form, wins and records. A match's end and a recount both go through this.

import { type Period, periods, type RecordKind, recordKinds } from "@/engine/ladder";
import { dayAt, periodAround } from "@/server/runtime/calendar";

export type RankedResult = {
  matchId: string;
  endedAt: number;
  isUnlisted: boolean;
  won: boolean;
  /** Whether the player was placed after it. */
  isPlaced: boolean;
  rating: number;
  opponentRating: number;
  /** Null unless the player won by sinking the fleet. */
  hunt: number | null;
};

export type Form = { results: string; run: number; placedAt: number | null };

/** A record is kept only if its `merit` is above that of the player's earlier one. */
export type Gains = {
  form: Form;
  wins: { period: Period; firstDay: number }[];
  records: { kind: RecordKind; merit: number; matchId: string; setAt: number }[];
};

export const noForm: Form = { results: "", run: 0, placedAt: null };
const resultsKept = 5;

/** An unlisted match can place a player, and leaves no other trace. */
export function gainsOf(before: Form, result: RankedResult, timeZone: string): Gains {
  const { matchId, endedAt, won, hunt } = result;
  const placedAt = before.placedAt ?? (result.isPlaced ? endedAt : null);
  if (result.isUnlisted) return { form: { ...before, placedAt }, wins: [], records: [] };

  const results = `${won ? "W" : "L"}${before.results}`.slice(0, resultsKept);
  const form = { results, run: won ? before.run + 1 : 0, placedAt };
  const day = dayAt(endedAt, timeZone);
  const merits: Record<RecordKind, number | null> = {
    hunt: hunt && -hunt,
    run: won ? form.run : null,
    rating: result.rating,
    win: won ? result.opponentRating : null,
  };
  return {
    form,
    wins: won ? periods.map((period) => ({ period, firstDay: periodAround(period, day).first })) : [],
    records: recordKinds.flatMap((kind) => {
      const merit = merits[kind];
      return merit === null ? [] : { kind, merit, matchId, setAt: endedAt };
    }),
  };
}
