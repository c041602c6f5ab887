import type { Game } from "@/engine/record/game";
import { fitForRecord, makeRecord } from "@/engine/record/make-record";
import { unlandedShots } from "@/engine/rules/hunts";
import { bySeat } from "@/engine/rules/seat";
import { loadMatch } from "@/server/core/matches/load-match";
import type { StoredMatch } from "@/server/core/matches/stored-match";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { findReplays } from "./find-replays";
import { refuseUnlessFinished } from "./finished";
import { replayRefusals } from "./refusals";

const recordsPerPage = 100;

/** It shows both fleets, so it is only for a finished match. */
export function gameOf({ match, holders, endedAt }: StoredMatch): Game {
  refuseUnlessFinished(match);
  if (endedAt === null) throw replayRefusals.matchUnfinished();
  return {
    rules: match.terms.rules.name,
    names: bySeat((seat) => fitForRecord(holders[seat].name)),
    fleets: bySeat((seat) => match.fleets[seat].fleet),
    salts: bySeat((seat) => match.fleets[seat].salt),
    shots: match.shots,
    unlanded: unlandedShots(match),
    ...match.outcome,
    date: new Date(endedAt).toISOString().slice(0, 10),
  };
}

export async function exportMatch(runtime: Runtime, id: string): Promise<{ text: string }> {
  return { text: makeRecord(gameOf(await loadMatch(runtime, id))) };
}

/** The pages, one after another, make one file. */
export async function exportPlayer(
  runtime: Runtime,
  viewer: Viewer | null,
  { player, cursor }: { player: string; cursor?: string | null },
): Promise<{ text: string; nextCursor: string | null }> {
  const { rows, nextCursor } = await findReplays(runtime, viewer, { player, cursor, limit: recordsPerPage });
  return { text: rows.map((stored) => `${makeRecord(gameOf(stored))}\n`).join(""), nextCursor };
}
