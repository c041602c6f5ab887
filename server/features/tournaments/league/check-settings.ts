import { isWeekend } from "@/engine/tournament/calendar";
import type { TournamentSettings } from "../create-tournament";
import { tournamentRefusals } from "../refusals";

/** Refuses settings that do not go with their pace. */
export function checkPace({
  pace,
  format,
  bots,
  bestOf,
  repeat,
  startsAt,
  skipsWeekends,
  timeZone,
}: TournamentSettings): void {
  if (pace === "live") {
    if (repeat === "season") throw tournamentRefusals.seasonsAreForLeagues();
    return;
  }
  if (format === "arena") throw tournamentRefusals.arenaIsLive();
  if (bots) throw tournamentRefusals.leagueIsForPeople();
  if (bestOf > 1) throw tournamentRefusals.leagueHasNoSeries();
  if (repeat === "daily" || repeat === "weekly") throw tournamentRefusals.leagueRepeatsBySeason();
  if (skipsWeekends && startsAt !== null && isWeekend(startsAt, timeZone)) throw tournamentRefusals.startsOnWeekend();
}
