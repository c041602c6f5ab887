import { shownName } from "@/server/core/users/username";
import { changeEventAsStaff } from "@/server/features/tournaments/change-event";
import { postpone } from "@/server/features/tournaments/deadlines";
import { readmitToEvent, removeFromEvent } from "@/server/features/tournaments/removal";
import { stepEvent } from "@/server/features/tournaments/step";
import {
  entrantName,
  readEventAsStaff,
  requireEntrant,
  type StoredEvent,
  type TournamentRow,
} from "@/server/features/tournaments/stored-event";
import type { Runtime } from "@/server/runtime/runtime";
import { authorize, type Deed, type Order, record } from "./act";

/** It counts as an action on the organiser, who is told. */
async function actOnTournament(
  runtime: Runtime,
  order: Order,
  id: string,
  work: (event: StoredEvent) => Deed | null,
): Promise<void> {
  await changeEventAsStaff(runtime, id, async (event, tx) => {
    const organiser = await authorize(tx, order, event.row.organiserId);
    const deed = work(event);
    if (deed) await record(runtime, tx, order, organiser, deed);
  });
}

export function renameTournament(runtime: Runtime, order: Order, id: string, to: string): Promise<void> {
  return actOnTournament(runtime, order, id, ({ row }) => {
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
  return actOnTournament(runtime, order, id, (event) => {
    const { row, now } = event;
    if ((row.removedAt !== null) === isRemoved) return null;
    if (row.removedAt !== null) postpone(event, now - row.removedAt);
    row.removedAt = isRemoved ? now : null;
    return {
      change: { action: isRemoved ? "remove-tournament" : "restore-tournament", id, name: row.name },
      word: { kind: isRemoved ? "staffRemovedTournament" : "staffRestoredTournament", tournament: row.name },
    };
  });
}

/** It counts as an action on the player, who is told. The organiser cannot undo it. */
export async function setEntrantRemoved(
  runtime: Runtime,
  order: Order,
  { id, playerId }: { id: string; playerId: string },
  isRemoved: boolean,
): Promise<void> {
  await changeEventAsStaff(runtime, id, async (event, tx) => {
    const entrant = requireEntrant(event, playerId);
    const player = await authorize(tx, order, playerId);
    if (isRemoved ? entrant.isRemovedByStaff : entrant.state !== "removed") return;
    if (isRemoved) removeFromEvent(entrant, "staff");
    else readmitToEvent(event, entrant, "staff");
    const { name } = event.row;
    await record(runtime, tx, order, player, {
      change: { action: isRemoved ? "remove-entrant" : "readmit-entrant", id, name },
      word: { kind: isRemoved ? "staffRemovedEntrant" : "staffReadmittedEntrant", tournament: name },
    });
  });
  await stepEvent(runtime, id);
}

export type TournamentFile = Pick<TournamentRow, "id" | "name" | "state"> & {
  isRemoved: boolean;
  organiser: { id: string; name: string } | null;
  nicknames: { userId: string; username: string | null; nickname: string }[];
  players: { playerId: string; name: string; isRemoved: boolean }[];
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
    players: entrants
      .filter(({ user }) => user.kind !== "deleted")
      .map((entrant) => ({
        playerId: entrant.userId,
        name: entrantName(entrant),
        isRemoved: entrant.state === "removed",
      })),
  };
}
