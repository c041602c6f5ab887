import type { Ladder } from "@/engine/ladder";
import type { TimeControl } from "@/engine/rules/clock";
import { type BySeat, bySeat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { type SeatView, type View, viewMatch } from "@/engine/rules/view";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { loadMatch } from "./load-match";
import { type Holder, type StoredMatch, seatOf } from "./stored-match";

export type Player = Holder & SeatView;

export type MatchView = Omit<View, "players"> & {
  id: string;
  version: number;
  ranked: boolean;
  ladder: Ladder | null;
  /** Unranked only because these two have met so often in the last day. */
  capped: boolean;
  origin: string;
  /** Only its link shows it to strangers. */
  unlisted: boolean;
  /** In a rematch, each player's wins in the earlier matches of the series. */
  score: Score | null;
  /** The rematch, once one has started. */
  nextMatchId: string | null;
  /** Unlike `clock`, it is still there when the match has ended. */
  control: TimeControl | null;
  players: BySeat<Player>;
  /** The site's total downtime that the clock allows for. It grows by whatever time is given back. */
  downtimeMs: number;
  /** The server's time, for a browser whose own clock is off. */
  now: string;
  endedAt: string | null;
};

export function viewFor(runtime: Runtime, stored: StoredMatch, viewer: Viewer | null): MatchView {
  const view = viewMatch(stored.match, seatOf(stored, viewer?.id));
  return {
    id: stored.id,
    version: stored.version,
    ranked: stored.ladder !== null,
    ladder: stored.ladder,
    capped: stored.capped,
    origin: stored.origin,
    unlisted: stored.isUnlisted,
    score: stored.score,
    nextMatchId: stored.nextMatchId,
    control: stored.match.terms.control,
    downtimeMs: stored.downtimeMs,
    now: new Date(runtime.now()).toISOString(),
    endedAt: stored.endedAt === null ? null : new Date(stored.endedAt).toISOString(),
    ...view,
    players: bySeat((seat) => ({ ...stored.holders[seat], ...view.players[seat] })),
  };
}

export async function getMatch(runtime: Runtime, viewer: Viewer | null, id: string): Promise<MatchView> {
  return viewFor(runtime, await loadMatch(runtime, id), viewer);
}
