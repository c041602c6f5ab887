import type { About } from "@/server/core/inbox/kinds";
import { defineNotices } from "@/server/core/inbox/kinds";
import { fromStaff } from "@/server/features/moderation/notices";
import { defineMessages } from "@/server/words/library";

const say = defineMessages("notice.tournament", {
  matchReady: "Your match against {name} in {tournament} is ready.",
  decided: "The organiser of {tournament} has given you a {result, select, won {win} other {loss}} against {name}.",
  decidedAndCalledOff:
    "The organiser of {tournament} has given you a {result, select, won {win} other {loss}} against {name}, so your match was called off.",
  roundOpen: "Round {round} of {tournament} is open. Your hunt against {name} is waiting.",
  bye: "Round {round} of {tournament} is open, and you have a bye, which counts as a win.",
  wonByForfeit: "You win your match in {tournament} by forfeit, as {name} did not play.",
  lostByForfeit: "You did not play {name} in {tournament}, so that match is lost.",
  extended: "Round {round} of {tournament} has been given {days, plural, one {one more day} other {# more days}}.",
  unpaired: "You have missed two rounds of {tournament}, and are not paired until you come back.",
  finalTable:
    "{tournament} has ended. You are {place, selectordinal, one {#st} two {#nd} few {#rd} other {#th}} of {count}.",
  cancelled: "{tournament} has been cancelled. A match that is still running no longer counts in it.",
  sitsOut: "Round {round} of {tournament} is open, and it is your turn to sit out.",
  leftOut: "You missed two rounds in a row, so you are not in season {season} of {tournament}. You can join it again.",
  nextSeason: "You are in season {season} of {tournament}.",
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
  leagueRound: say.roundOpen,
  leagueBye: say.bye,
  leagueWonByForfeit: say.wonByForfeit,
  leagueLostByForfeit: say.lostByForfeit,
  leagueRoundExtended: say.extended,
  leagueUnpaired: say.unpaired,
  leagueFinalTable: say.finalTable,
  leagueCancelled: say.cancelled,
  leagueSitsOut: say.sitsOut,
  leagueLeftOut: say.leftOut,
  leagueNextSeason: say.nextSeason,
  staffRenamedTournament: fromStaff(say.renamed),
  staffRemovedTournament: fromStaff(say.removed),
  staffRestoredTournament: fromStaff(say.restored),
  staffRemovedEntrant: fromStaff(say.entrantRemoved),
  staffReadmittedEntrant: fromStaff(say.entrantReadmitted),
});
