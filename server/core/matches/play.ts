import { fire, fireSalvo, moveAt } from "@/engine/rules/fire";
import { hunt } from "@/engine/rules/hunts";
import { callOff, type Match, placeFleet, resign } from "@/engine/rules/match";
import type { PlacementInput } from "@/engine/rules/placement";
import type { Result } from "@/engine/rules/result";
import type { Seat } from "@/engine/rules/seat";
import type { Shot } from "@/engine/rules/shot";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import { valueOrRefuse } from "@/server/words/refusal";
import { type Command, changeMatch } from "./change-match";
import { matchRefusals } from "./refusals";
import { newSalt } from "./salt";
import { type StoredMatch, seatOf } from "./stored-match";
import { type MatchView, viewFor } from "./view";

/** Who makes a move, and when the server got it, unless that is now. */
export type Mover = { player: Viewer; receivedAt?: number };

type Move = (match: Match, seat: Seat, now: number, arrivedAt: number) => Result<Match>;

function play(runtime: Runtime, { player, receivedAt }: Mover, id: string, move: Move): Promise<StoredMatch> {
  const command: Command = (stored, now, arrivedAt) => {
    const seat = seatOf(stored, player.id);
    if (seat === null) throw matchRefusals.notPlaying();
    return valueOrRefuse(move(stored.match, seat, now, arrivedAt));
  };
  return changeMatch(runtime, id, command, receivedAt);
}

export async function placeInMatch(
  runtime: Runtime,
  mover: Mover,
  { id, fleet }: { id: string; fleet: readonly PlacementInput[] },
): Promise<MatchView> {
  const salt = newSalt();
  const stored = await play(runtime, mover, id, (match, seat, now) => placeFleet(match, { seat, fleet, salt }, now));
  return viewFor(runtime, stored, mover.player);
}

export async function fireInMatch(
  runtime: Runtime,
  mover: Mover,
  { id, cell, index }: { id: string; cell: string; index: number },
): Promise<{ shot: Shot; version: number }> {
  const stored = await play(runtime, mover, id, (match, seat, now, arrivedAt) =>
    fire(match, { seat, cell, index }, now, arrivedAt),
  );
  const shot = stored.match.shots[index];
  if (!shot) throw new Error(`Shot ${index} of match ${id} was accepted but not recorded.`);
  return { shot, version: stored.version };
}

export async function fireSalvoInMatch(
  runtime: Runtime,
  mover: Mover,
  { id, cells, index }: { id: string; cells: readonly string[]; index: number },
): Promise<{ shots: Shot[]; version: number }> {
  const stored = await play(runtime, mover, id, (match, seat, now, arrivedAt) =>
    fireSalvo(match, { seat, cells, index }, now, arrivedAt),
  );
  return { shots: moveAt(stored.match, index), version: stored.version };
}

export async function huntInMatch(
  runtime: Runtime,
  mover: Mover,
  { id, cell, index }: { id: string; cell: string; index: number },
): Promise<{ shot: Shot }> {
  const stored = await play(runtime, mover, id, (match, seat) => hunt(match, { seat, cell, index }));
  const seat = seatOf(stored, mover.player.id);
  const shot = seat !== null && stored.match.hunts?.[seat][index];
  if (!shot) throw new Error(`Shot ${index} of a hunt in match ${id} was accepted but not recorded.`);
  return { shot };
}

export async function resignMatch(runtime: Runtime, mover: Mover, id: string): Promise<MatchView> {
  return viewFor(runtime, await play(runtime, mover, id, resign), mover.player);
}

export async function abortMatch(runtime: Runtime, mover: Mover, id: string): Promise<MatchView> {
  return viewFor(runtime, await play(runtime, mover, id, callOff), mover.player);
}
