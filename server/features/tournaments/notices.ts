import type { About } from "@/server/core/inbox/kinds";
import { defineNotices } from "@/server/core/inbox/kinds";
import { fromStaff } from "@/server/features/moderation/notices";
import { defineMessages } from "@/server/words/library";

const say = defineMessages("notice.tournament", {
  matchReady: "Your match against {name} in {tournament} is ready.",
  decided: "The organiser of {tournament} has given you a {result, select, won {win} other {loss}} against {name}.",
  decidedAndCalledOff:
    "The organiser of {tournament} has given you a {result, select, won {win} other {loss}} against {name}, so your match was called off.",
  renamed: "Staff have renamed your tournament {from} to {to}.",
  removed: "Staff have removed your tournament {tournament}.",
  restored: "Staff have brought back your tournament {tournament}.",
  entrantRemoved: "Staff have removed you from the tournament {tournament}.",
  entrantReadmitted: "Staff have brought you back into the tournament {tournament}.",
});

type Decision = About & { tournament: string; won: boolean; isCalledOff: boolean };

export const tournamentNotices = defineNotices({
  tournamentMatch: say.matchReady,
  pairingDecided: ({ name, tournament, won, isCalledOff }: Decision) =>
    (isCalledOff ? say.decidedAndCalledOff : say.decided)({ name, tournament, result: won ? "won" : "lost" }),
  staffRenamedTournament: fromStaff(say.renamed),
  staffRemovedTournament: fromStaff(say.removed),
  staffRestoredTournament: fromStaff(say.restored),
  staffRemovedEntrant: fromStaff(say.entrantRemoved),
  staffReadmittedEntrant: fromStaff(say.entrantReadmitted),
});
