import { mostPlayers } from "@/engine/tournament/formats";
import { emptyTally } from "@/engine/tournament/tally";
import { readSiteSettings } from "@/server/core/site/settings";
import { lockUsers } from "@/server/core/users/lock-users";
import { setNickname } from "@/server/core/users/nickname";
import { userRefusals } from "@/server/core/users/refusals";
import type { Viewer } from "@/server/core/users/session";
import type { Runtime } from "@/server/runtime/runtime";
import type { Transaction } from "@/server/runtime/transaction";
import { changeTournamentFor } from "./change-tournament";
import { currentTournament } from "./current-view";
import { tournamentRefusals } from "./refusals";
import { stepTournament } from "./step";
import type { Entrant, StoredTournament } from "./stored-tournament";
import { entrantName, hasWithdrawn, isInStandings, takesEntries } from "./stored-tournament";
import type { Tournament } from "./view-tournament";

/** Joining again is harmless, and brings back whoever was paused. */
export async function joinTournament(
  runtime: Runtime,
  viewer: Viewer,
  { id, nickname }: { id: string; nickname?: string },
): Promise<Tournament> {
  await changeTournamentFor(runtime, viewer, id, async (stored, tx) => {
    const known = stored.entrants.find(({ userId }) => userId === viewer.id);
    if (known?.state === "active" && (stored.row.state !== "open" || nickname === undefined)) return;
    refuseUnlessWelcome(stored, viewer, known);
    const [user] = await lockUsers(tx, [viewer.id]);
    if (!user) throw userRefusals.signedOut();
    if (user.kind === "guest" && !(await readSiteSettings(tx)).guests) throw userRefusals.guestsOff();

    const number = (stored.entrants.at(-1)?.number ?? 0) + 1;
    const entrant: Entrant = known ?? {
      tournamentId: id,
      number,
      userId: user.id,
      nickname: null,
      seed: null,
      rank: null,
      state: "active",
      isRemovedByStaff: false,
      seenAt: 0,
      ...emptyTally,
      firstShotLead: 0,
      missedInRow: 0,
      lastPairing: null,
      user,
    };
    Object.assign(entrant, { state: "active", seenAt: stored.now, missedInRow: 0 });
    // Once it has started, only the organiser changes a name.
    if (!known || stored.row.state === "open")
      await nameEntrant(runtime, tx, stored, entrant, nickname ?? user.nickname);
    if (!known) stored.entrants.push(entrant);
  });
  return currentTournament(runtime, id);
}

function refuseUnlessWelcome(stored: StoredTournament, viewer: Viewer, known: Entrant | undefined): void {
  const { row } = stored;
  if (known?.state === "removed") throw tournamentRefusals.removedFromTournament();
  if (row.bots !== (viewer.kind === "bot"))
    throw row.bots ? tournamentRefusals.tournamentForBots() : tournamentRefusals.tournamentForPeople();
  if (row.ranked && viewer.kind === "guest") throw tournamentRefusals.rankedTournamentNeedsAccount();
  if (!takesEntries(row, stored.now)) throw tournamentRefusals.tooLateToJoin();
  if (!known || !isInStandings(known)) refuseIfFull(stored);
}

export function refuseIfFull({ row, entrants }: StoredTournament): void {
  const most = mostPlayers[row.format];
  if (entrants.filter(isInStandings).length >= most) throw tournamentRefusals.tournamentFull({ most });
}

/** A member needs no nickname. A guest's is also their name in matches, for as long as they are in the tournament. */
export async function nameEntrant(
  runtime: Runtime,
  tx: Transaction,
  stored: StoredTournament,
  entrant: Entrant,
  nickname: string | null,
): Promise<void> {
  const isGuest = entrant.user.kind === "guest";
  if (isGuest && nickname === null) throw tournamentRefusals.nicknameNeeded();
  entrant.nickname = nickname;
  const name = entrantName(entrant);
  // Folds through upper case, since some letters have two lower-case forms, such as σ and ς.
  const folded = (text: string): string => text.normalize("NFKC").toUpperCase().toLowerCase();
  if (stored.entrants.some((other) => other !== entrant && folded(entrantName(other)) === folded(name)))
    throw tournamentRefusals.nicknameTaken({ name });
  if (isGuest && stored.row.endedAt === null && !hasWithdrawn(entrant))
    await setNickname(runtime, tx, entrant.userId, nickname);
}

/** The player loses their running match, and every later pairing that is fixed. Results so far stand. */
export async function leaveTournament(runtime: Runtime, viewer: Viewer, id: string): Promise<Tournament> {
  await changeTournamentFor(runtime, viewer, id, (stored) => {
    const entrant = stored.entrants.find(({ userId }) => userId === viewer.id);
    if (!entrant) throw tournamentRefusals.notEntered();
    if (entrant.state === "removed" || stored.row.endedAt !== null) return;
    // Deletes an entrant who was never seeded or paired: nothing refers to them, and each row slows every change.
    if (entrant.seed === null && entrant.lastPairing === null)
      stored.entrants.splice(stored.entrants.indexOf(entrant), 1);
    else entrant.state = "left";
  });
  await stepTournament(runtime, id);
  return currentTournament(runtime, id);
}
