import { hunt } from "@/engine/rules/hunts";
import { callOff, fire, type Match, placeFleet, resign } from "@/engine/rules/match";
import type { PlacementInput } from "@/engine/rules/placement";
import type { Result } from "@/engine/rules/result";
import type { Seat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import type { Viewer } from "@/server/core/users/session";
import { refusal, valueOrRefuse } from "@/server/refusals/refusal";
import { inTurn } from "@/server/runtime/in-turn";
import type { Runtime } from "@/server/runtime/runtime";
import { changeMatch } from "./change-match";
import { newSalt } from "./salt";
import { type StoredMatch, seatOf } from "./stored-match";
import { type MatchView, viewFor } from "./view";

type Move = (match: Match, seat: Seat, now: number) => Result<Match>;

async function play(runtime: Runtime, viewer: Viewer, id: string, move: Move): Promise<StoredMatch> {
  return changeMatch(runtime, id, (stored, now) => {
    const seat = seatOf(stored, viewer.id);
    if (seat === null) throw refusal("notPlaying");
    return valueOrRefuse(move(stored.match, seat, now));
  });
}

export async function placeInMatch(
  runtime: Runtime,
  viewer: Viewer,
  { id, fleet }: { id: string; fleet: readonly PlacementInput[] },
): Promise<MatchView> {
  const salt = newSalt();
  const stored = await play(runtime, viewer, id, (match, seat, now) => placeFleet(match, { seat, fleet, salt }, now));
  return viewFor(runtime, stored, viewer);
}

export async function fireInMatch(
  runtime: Runtime,
  viewer: Viewer,
  { id, cell, index }: { id: string; cell: string; index: number },
): Promise<{ shot: Shot; version: number }> {
  const stored = await play(runtime, viewer, id, (match, seat, now) => fire(match, { seat, cell, index }, now));
  const shot = stored.match.shots[index];
  if (!shot) throw new Error(`Shot ${index} of match ${id} was accepted but not recorded.`);
  return { shot, version: stored.version };
}

export async function huntInMatch(
  runtime: Runtime,
  viewer: Viewer,
  { id, cell, index }: { id: string; cell: string; index: number },
): Promise<{ shot: Shot }> {
  // Two who hunt at once would otherwise keep losing races to each other, and read the match again each time.
  const stored = await inTurn(runtime, `match:${id}`, () =>
    play(runtime, viewer, id, (match, seat) => hunt(match, { seat, cell, index })),
  );
  const seat = seatOf(stored, viewer.id);
  const shot = seat !== null && stored.match.hunts?.[seat][index];
  if (!shot) throw new Error(`Shot ${index} of a hunt in match ${id} was accepted but not recorded.`);
  return { shot };
}

export async function resignMatch(runtime: Runtime, viewer: Viewer, id: string): Promise<MatchView> {
  return viewFor(runtime, await play(runtime, viewer, id, resign), viewer);
}

export async function abortMatch(runtime: Runtime, viewer: Viewer, id: string): Promise<MatchView> {
  return viewFor(runtime, await play(runtime, viewer, id, callOff), viewer);
}
