import { and, eq, inArray, isNull, notInArray, or } from "drizzle-orm";
import { entrants, tournaments } from "@/db/schema/tournaments";
import { matchEnded } from "@/server/core/matches/hooks";
import { userData, userWithdrawn } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { ownTournaments, tournamentOfMatch } from "./list-tournaments";
import { announceTournament, askForStep } from "./schedule-step";

const mostExported = 100_000;

/** For a change to a user, which the tournaments that they are in must catch up with. */
async function stepTournamentsOf(runtime: Runtime, tx: Transaction, userId: string): Promise<void> {
  const entered = tx.select({ id: entrants.tournamentId }).from(entrants).where(eq(entrants.userId, userId));
  const unfinished = await tx
    .select({ id: tournaments.id })
    .from(tournaments)
    .where(and(isNull(tournaments.endedAt), or(eq(tournaments.organiserId, userId), inArray(tournaments.id, entered))))
    .orderBy(tournaments.id);
  for (const { id } of unfinished) {
    await askForStep(runtime, tx, id);
    announceTournament(runtime, tx, id);
  }
}

export const tournamentHooks = [
  matchEnded.on(async (runtime, tx, { stored }) => {
    const tournament = stored.origin === "tournament" && (await tournamentOfMatch(tx, stored.id));
    if (tournament) await askForStep(runtime, tx, tournament.id);
  }),

  userWithdrawn.on(stepTournamentsOf),

  userData.on({
    columns: [tournaments.organiserId, entrants.userId],
    keepsGuests: [entrants.userId],
    async merge(runtime, tx, { guestId, memberId }) {
      const membersOwn = tx.select({ id: entrants.tournamentId }).from(entrants).where(eq(entrants.userId, memberId));
      await tx
        .update(entrants)
        .set({ userId: memberId })
        .where(and(eq(entrants.userId, guestId), notInArray(entrants.tournamentId, membersOwn)));
      // Where both had entered, the account keeps its place.
      await tx.update(entrants).set({ state: "left" }).where(eq(entrants.userId, guestId));
      await stepTournamentsOf(runtime, tx, memberId);
    },
    // A place stays, under "Deleted player", so that the others' standings still add up.
    async remove(_, tx, userId) {
      await tx.update(entrants).set({ nickname: null }).where(eq(entrants.userId, userId));
      await tx.update(tournaments).set({ organiserId: null }).where(eq(tournaments.organiserId, userId));
    },
    async export(runtime, viewer) {
      const { tournamentId, nickname, state, rank } = entrants;
      const entries = await runtime.db
        .select({ tournamentId, nickname, state, rank })
        .from(entrants)
        .where(eq(entrants.userId, viewer.id));
      return { tournaments: await ownTournaments(runtime, viewer.id, mostExported), tournamentEntries: entries };
    },
  }),
];
