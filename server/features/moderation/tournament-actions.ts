import { shownName } from "@/server/core/users/username";
import { changeTournamentAsStaff } from "@/server/features/tournaments/change-tournament";
import { postpone } from "@/server/features/tournaments/deadlines";
import { letBackIn, takeOutEntrant } from "@/server/features/tournaments/removal";
import { stepTournament } from "@/server/features/tournaments/step";
import {
  entrantName,
  readTournamentAsStaff,
  requireEntrant,
  type StoredTournament,
  type TournamentRow,
} from "@/server/features/tournaments/stored-tournament";
import type { Runtime } from "@/server/runtime/runtime";
import { authorize, type DoneAction, record, type StaffRequest } from "./act";

/** It counts as an action on the organiser, who is told. */
async function actOnTournament(
  runtime: Runtime,
  request: StaffRequest,
  id: string,
  work: (stored: StoredTournament) => DoneAction | null,
): Promise<void> {
  await changeTournamentAsStaff(runtime, id, async (stored, tx) => {
    const organiser = await authorize(tx, request, stored.row.organiserId);
    const done = work(stored);
    if (done) await record(runtime, tx, request, organiser, done);
  });
}

export function renameTournament(runtime: Runtime, request: StaffRequest, id: string, to: string): Promise<void> {
  return actOnTournament(runtime, request, id, ({ row }) => {
    const from = row.name;
    if (from === to) return null;
    row.name = to;
    return {
      change: { action: "rename-tournament", id, from, to },
      notice: { kind: "staffRenamedTournament", from, to },
    };
  });
}

/** Matches that are being played go on. If it is brought back, it counts them and carries on. */
export function setTournamentRemoved(
  runtime: Runtime,
  request: StaffRequest,
  id: string,
  isRemoved: boolean,
): Promise<void> {
  return actOnTournament(runtime, request, id, (stored) => {
    const { row, now } = stored;
    if ((row.removedAt !== null) === isRemoved) return null;
    if (row.removedAt !== null) postpone(stored, now - row.removedAt);
    row.removedAt = isRemoved ? now : null;
    return {
      change: { action: isRemoved ? "remove-tournament" : "restore-tournament", id, name: row.name },
      notice: { kind: isRemoved ? "staffRemovedTournament" : "staffRestoredTournament", tournament: row.name },
    };
  });
}

/** It counts as an action on the player, who is told. The organiser cannot undo it. */
export async function setEntrantRemoved(
  runtime: Runtime,
  request: StaffRequest,
  { id, playerId }: { id: string; playerId: string },
  isRemoved: boolean,
): Promise<void> {
  await changeTournamentAsStaff(runtime, id, async (stored, tx) => {
    const entrant = requireEntrant(stored, playerId);
    const player = await authorize(tx, request, playerId);
    if (isRemoved ? entrant.isRemovedByStaff : entrant.state !== "removed") return;
    if (isRemoved) takeOutEntrant(entrant, "staff");
    else letBackIn(stored, entrant, "staff");
    const { name } = stored.row;
    await record(runtime, tx, request, player, {
      change: { action: isRemoved ? "remove-entrant" : "readmit-entrant", id, name },
      notice: { kind: isRemoved ? "staffRemovedEntrant" : "staffReadmittedEntrant", tournament: name },
    });
  });
  await stepTournament(runtime, id);
}

export type TournamentFile = Pick<TournamentRow, "id" | "name" | "state"> & {
  isRemoved: boolean;
  organiser: { id: string; name: string } | null;
  nicknames: { userId: string; username: string | null; nickname: string }[];
  players: { playerId: string; name: string; isRemoved: boolean }[];
};

export async function tournamentFile(runtime: Runtime, id: string): Promise<TournamentFile> {
  const { row, organiser, entrants } = await readTournamentAsStaff(runtime, id);
  return {
    id,
    name: row.name,
    state: row.state,
    isRemoved: row.removedAt !== null,
    organiser: organiser && row.organiserId ? { id: row.organiserId, name: shownName(organiser) } : null,
    nicknames: entrants.flatMap(({ userId, user, nickname }) =>
      nickname === null ? [] : { userId, username: user.username, nickname },
    ),
    players: entrants
      .filter(({ user }) => user.kind !== "deleted")
      .map((entrant) => ({
        playerId: entrant.userId,
        name: entrantName(entrant),
        isRemoved: entrant.state === "removed",
      })),
  };
}
