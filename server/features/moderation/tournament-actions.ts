import { shownName } from "@/server/core/users/username";
import { changeEventAsStaff } from "@/server/features/tournaments/change-event";
import { readEventAsStaff, type TournamentRow } from "@/server/features/tournaments/stored-event";
import type { Runtime } from "@/server/runtime/runtime";
import { authorize, type Deed, type Order, record } from "./act";

/** It counts as an action on the organiser, who is told. */
async function actOnTournament(
  runtime: Runtime,
  order: Order,
  id: string,
  work: (row: TournamentRow) => Deed | null,
): Promise<void> {
  await changeEventAsStaff(runtime, id, async ({ row }, tx) => {
    const organiser = await authorize(tx, order, row.organiserId);
    const deed = work(row);
    if (deed) await record(runtime, tx, order, organiser, deed);
  });
}

export function renameTournament(runtime: Runtime, order: Order, id: string, to: string): Promise<void> {
  return actOnTournament(runtime, order, id, (row) => {
    const from = row.name;
    if (from === to) return null;
    row.name = to;
    return {
      change: { action: "rename-tournament", id, from, to },
      word: { kind: "staffRenamedTournament", from, to },
    };
  });
}

/** Matches that are being played go on. If it is brought back, it counts them and carries on. */
export function setTournamentRemoved(runtime: Runtime, order: Order, id: string, isRemoved: boolean): Promise<void> {
  return actOnTournament(runtime, order, id, (row) => {
    if ((row.removedAt !== null) === isRemoved) return null;
    row.removedAt = isRemoved ? runtime.now() : null;
    return {
      change: { action: isRemoved ? "remove-tournament" : "restore-tournament", id, name: row.name },
      word: { kind: isRemoved ? "staffRemovedTournament" : "staffRestoredTournament", tournament: row.name },
    };
  });
}

export type TournamentFile = Pick<TournamentRow, "id" | "name" | "state"> & {
  isRemoved: boolean;
  organiser: { id: string; name: string } | null;
  nicknames: { userId: string; username: string | null; nickname: string }[];
};

export async function tournamentFile(runtime: Runtime, id: string): Promise<TournamentFile> {
  const { row, organiser, entrants } = await readEventAsStaff(runtime, id);
  return {
    id,
    name: row.name,
    state: row.state,
    isRemoved: row.removedAt !== null,
    organiser: organiser && row.organiserId ? { id: row.organiserId, name: shownName(organiser) } : null,
    nicknames: entrants.flatMap(({ userId, user, nickname }) =>
      nickname === null ? [] : { userId, username: user.username, nickname },
    ),
  };
}
