import ical, { ICalEventTransparency } from "ical-generator";
import type { League, Tournament } from "@/app/_features/tournaments/types";
import { roundName } from "@/app/_features/tournaments/words";
import type { Words } from "@/words/words";

const eventMs = 15 * 60_000;

/** Each round's last quarter of an hour, so that the league does not fill anyone's week. A later copy updates the events. */
export function calendarFile(t: Words, tournament: Tournament, calendar: League["calendar"], url: string): string {
  const { id, name } = tournament;
  const now = new Date();
  const events = calendar.map(({ round, endsAt }) => ({
    id: `${id}-${round}@flotilla`,
    // Calendars take the copy with the higher number.
    sequence: Math.floor(now.getTime() / 60_000),
    stamp: now,
    start: new Date(Date.parse(endsAt) - eventMs),
    end: new Date(endsAt),
    summary: t("league.event", { name, round: roundName(t, tournament, round) }),
    description: `${t("league.eventNote")}\n${url}`,
    url,
    transparency: ICalEventTransparency.TRANSPARENT,
  }));
  return ical({ prodId: { company: "Flotilla", product: "League" }, events }).toString();
}
