import { entry, type Named } from "./entry";

export const tournamentRefusals = {
  noSuchTournament: entry("not_found", "There is no such tournament. Check the link."),
  tournamentRemoved: entry("not_found", "The site’s staff have removed this tournament."),
  noSuchEntrant: entry("not_found", "That player is not in this tournament."),
  noSuchPairing: entry("not_found", "This tournament has no such pairing."),
  notOrganiser: entry("forbidden", "Only the organiser can do that."),
  notEntered: entry("forbidden", "You have not joined this tournament."),
  removedFromTournament: entry("forbidden", "You have been removed from this tournament."),
  removedByStaff: entry<Named>("forbidden", ({ name }) => `Staff removed ${name}, so only staff can bring them back.`),
  entrantIsBanned: entry<Named>("forbidden", ({ name }) => `${name} is banned from the site.`),
  drawnWithout: entry<Named>("expired", ({ name }) => `It is too late: the draw was made without ${name}.`),
  ownRankedMatch: entry(
    "forbidden",
    "You cannot call off a ranked match that you or your bot is playing. Decide the pairing once the match has ended.",
  ),
  rankedTournamentNeedsAccount: entry(
    "forbidden",
    "This tournament is ranked, so it needs an account. Sign up, and come back to this link.",
  ),
  tournamentForBots: entry("forbidden", "This tournament is for bots."),
  tournamentForPeople: entry("forbidden", "This tournament is for people."),
  botsPlayClassic: entry("bad_input", "A ranked tournament for bots is played under classic rules.", "rules"),
  nicknameNeeded: entry("bad_input", "Choose a nickname, so that the others know who you are.", "nickname"),
  nicknameTaken: entry<Named>(
    "username_taken",
    ({ name }) => `Someone here is already called ${name}. Choose another nickname.`,
    "nickname",
  ),
  tournamentFull: entry<{ most: number }>(
    "too_many",
    ({ most }) => `This tournament is full: it takes ${most} players.`,
  ),
  tooManyTournaments: entry<{ most: number }>(
    "too_many",
    ({ most }) => `You have ${most} tournaments that have not ended, which is the limit. Cancel one first.`,
  ),
  tooLateToJoin: entry("expired", "It is too late to join this tournament. You can still watch."),
  tooFewEntrants: entry("wrong_phase", "A tournament needs two players to start."),
  tournamentStarted: entry("wrong_phase", "This tournament has already started."),
  tournamentNotRunning: entry("wrong_phase", "This tournament is not running."),
  tournamentEnded: entry("wrong_phase", "This tournament has ended."),
  tournamentNotEnded: entry("wrong_phase", "This tournament has not ended yet."),
  roundUnderWay: entry("wrong_phase", "The round is still being played."),
  pairingIsSettled: entry(
    "wrong_phase",
    "That result cannot be changed: it is a bye, or later rounds were paired from it.",
  ),
  knockoutNeedsWinner: entry("bad_input", "In a knockout one of the two must go on."),
  startInPast: entry("bad_input", "That time has passed. Choose a later one.", "startsAt"),
};
