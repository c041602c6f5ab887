import { and, eq, inArray, ne, notInArray, or } from "drizzle-orm";
import { entrants, tournaments } from "@/db/schema/tournaments";
import { absentSeats } from "@/engine/rules/match";
import { retractNotices } from "@/server/core/inbox/notify";
import { matchEnded, matchOrigins } from "@/server/core/matches/hooks";
import { userIdsOf } from "@/server/core/matches/stored-match";
import { userData, userWithdrawn } from "@/server/core/users/hooks";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { deletePreparedFleets, preparedFleetsOf } from "./league/prepared-fleets";
import { leagueHuntsOf } from "./league/weigh-hunts";
import { everyTournamentOf, tournamentOfMatch } from "./list-tournaments";
import { entriesOf } from "./podiums";
import { announceTournament, askForStep, playersTopic } from "./schedule-step";

/** For a change to a user, which the tournaments that they are in must catch up with. */
async function stepTournamentsOf(runtime: Runtime, tx: Transaction, userId: string): Promise<void> {
  const entered = tx.select({ id: entrants.tournamentId }).from(entrants).where(eq(entrants.userId, userId));
  const own = await tx
    .select({ id: tournaments.id, endedAt: tournaments.endedAt })
    .from(tournaments)
    .where(or(eq(tournaments.organiserId, userId), inArray(tournaments.id, entered)))
    .orderBy(tournaments.id);
  if (own.length > 0) tx.afterCommit(() => runtime.bus.publish(playersTopic));
  for (const { id } of own.filter(({ endedAt }) => endedAt === null)) {
    await askForStep(runtime, tx, id);
    announceTournament(runtime, tx, id);
  }
}

export const tournamentHooks = [
  matchOrigins.on("tournament"),
  matchEnded.on(async (runtime, tx, { stored }) => {
    const tournament = stored.origin === "tournament" && (await tournamentOfMatch(tx, stored.id));
    if (!tournament) return;
    await askForStep(runtime, tx, tournament.id);
    // A league's step tells of a forfeit. Word that the match was called off would come first, and mislead.
    if (stored.match.hunts && absentSeats(stored.match).length > 0)
      await retractNotices(runtime, tx, userIdsOf(stored), [`/match/${stored.id}`]);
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
      // Where both had entered, the member stays and the guest leaves. A removed guest stays removed, and ranks last.
      await tx
        .update(entrants)
        .set({ state: "left" })
        .where(and(eq(entrants.userId, guestId), ne(entrants.state, "removed")));
      await stepTournamentsOf(runtime, tx, memberId);
    },
    // A place stays, under "Deleted player", so that the others' standings still add up.
    async remove(_, tx, userId) {
      await deletePreparedFleets(tx, userId);
      await tx.update(entrants).set({ nickname: null }).where(eq(entrants.userId, userId));
      await tx.update(tournaments).set({ organiserId: null }).where(eq(tournaments.organiserId, userId));
    },
    async export(runtime, viewer) {
      return {
        tournaments: await everyTournamentOf(runtime, viewer.id),
        preparedFleets: await preparedFleetsOf(runtime.db, viewer.id),
        leagueHunts: await leagueHuntsOf(runtime.db, viewer.id),
        tournamentEntries: await entriesOf(runtime, viewer.id),
      };
    },
  }),
];
