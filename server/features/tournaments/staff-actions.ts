import { authorize, type DoneAction, logAndNotify } from "@/server/features/moderation/act";
import type { FromTo, StaffRequest } from "@/server/features/moderation/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import { changeTournamentEvenIfRemoved } from "./change-tournament";
import { postpone } from "./deadlines";
import { tournamentNotices } from "./notices";
import { letBackIn, takeOutEntrant } from "./removal";
import { stepTournament } from "./step";
import { requireEntrant, type StoredTournament } from "./stored-tournament";

export type StaffChange =
  | ({ action: "rename-tournament"; id: string } & FromTo<string>)
  | { action: "remove-tournament" | "restore-tournament"; id: string; name: string }
  | { action: "remove-entrant" | "readmit-entrant"; id: string; name: string };

/** It counts as an action on the organiser, who is told. */
async function actOnTournament(
  runtime: Runtime,
  request: StaffRequest,
  id: string,
  work: (stored: StoredTournament) => DoneAction<StaffChange> | null,
): Promise<void> {
  await changeTournamentEvenIfRemoved(runtime, id, async (stored, tx) => {
    const organiser = await authorize(tx, request, stored.row.organiserId);
    const done = work(stored);
    if (done) await logAndNotify(runtime, tx, request, organiser, done);
  });
}

export function renameTournament(runtime: Runtime, request: StaffRequest, id: string, to: string): Promise<void> {
  return actOnTournament(runtime, request, id, ({ row }) => {
    const from = row.name;
    if (from === to) return null;
    row.name = to;
    return {
      change: { action: "rename-tournament", id, from, to },
      notice: tournamentNotices.staffRenamedTournament({ from, to }),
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
      notice: tournamentNotices[isRemoved ? "staffRemovedTournament" : "staffRestoredTournament"]({
        tournament: row.name,
      }),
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
  await changeTournamentEvenIfRemoved(runtime, id, async (stored, tx) => {
    const entrant = requireEntrant(stored, playerId);
    const player = await authorize(tx, request, playerId);
    if (isRemoved ? entrant.isRemovedByStaff : entrant.state !== "removed") return;
    if (isRemoved) takeOutEntrant(entrant, "staff");
    else letBackIn(stored, entrant, "staff");
    const { name } = stored.row;
    const change: StaffChange = { action: isRemoved ? "remove-entrant" : "readmit-entrant", id, name };
    await logAndNotify(runtime, tx, request, player, {
      change,
      notice: tournamentNotices[isRemoved ? "staffRemovedEntrant" : "staffReadmittedEntrant"]({ tournament: name }),
    });
  });
  await stepTournament(runtime, id);
}
