import { isDeepStrictEqual } from "node:util";
import { inTimedTransaction } from "@/server/core/matches/timed-transaction";
import type { Viewer } from "@/server/core/users/session";
import { inTurn } from "@/server/runtime/in-turn";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { giveDowntimeBack } from "./deadlines";
import { closeLeague } from "./league/end-league";
import { isLeague } from "./league/rounds";
import { catchUpTournament, nextAlarm } from "./lifecycle";
import { setFinalRanks } from "./places";
import { saveTournament } from "./save-tournament";
import { announceTournament, setAlarm } from "./schedule-step";
import type { StoredTournament } from "./stored-tournament";
import { arenaEnd, lockTournament, unlessRemoved } from "./stored-tournament";

/** Changes the tournament in memory, or throws a `Refusal`. */
export type TournamentChange = (stored: StoredTournament, tx: Transaction) => Promise<void> | void;

/** The one way to change a tournament. Under its lock it makes the change, does what is then due, and stores what differs. */
export function changeTournament(runtime: Runtime, id: string, change?: TournamentChange): Promise<StoredTournament> {
  return changeTournamentEvenIfRemoved(runtime, id, change && ((stored, tx) => change(unlessRemoved(stored), tx)));
}

/** For a player's change. Each player queues one at a time, so that a flood of calls delays only their own. */
export function changeTournamentFor(
  runtime: Runtime,
  viewer: Viewer,
  id: string,
  change: TournamentChange,
): Promise<StoredTournament> {
  return inTurn(runtime, `tournament-caller:${viewer.id}`, () => changeTournament(runtime, id, change));
}

/** As `changeTournament`, also for a tournament that staff have removed. */
export function changeTournamentEvenIfRemoved(
  runtime: Runtime,
  id: string,
  change?: TournamentChange,
): Promise<StoredTournament> {
  return inTurn(runtime, `tournament:${id}`, () =>
    inTimedTransaction(runtime, async (tx) => {
      const before = await lockTournament(tx, id, tx.moment);
      const stored = structuredClone(before);
      const { row, now } = stored;
      giveDowntimeBack(stored);
      await change?.(stored, tx);
      const standsStill = row.removedAt !== null;
      if (!standsStill) await catchUpTournament(runtime, tx, stored);
      if (row.state === "finished" && !isDeepStrictEqual(stored, before)) await setFinalRanks(tx, stored);
      if (isLeague(row) && row.endedAt !== null && before.row.endedAt === null) await closeLeague(runtime, tx, stored);
      // An arena's time running out is news too, though it changes no row.
      const isTimeUp = row.state === "running" && now >= (arenaEnd(row) ?? Number.POSITIVE_INFINITY);
      if ((await saveTournament(tx, before, stored)) || isTimeUp) announceTournament(runtime, tx, id);
      await setAlarm(runtime, tx, id, standsStill ? null : nextAlarm(stored));
      return stored;
    }),
  );
}
