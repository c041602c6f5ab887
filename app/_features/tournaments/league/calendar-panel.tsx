import { clsx } from "clsx";
import { CalendarDays } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import type { League, Tournament } from "@/app/_features/tournaments/types";
import { roundName } from "@/app/_features/tournaments/words";
import { DownloadLink } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-date";
import { Panel } from "@/components/ui/page";

export function CalendarPanel({
  tournament,
  calendar,
}: {
  tournament: Tournament;
  calendar: League["calendar"];
}): ReactNode {
  const t = useWords();
  const { id, state, round: current } = tournament;
  if (calendar.length === 0 || tournament.endedAt !== null) return null;
  return (
    <Panel title={t("league.calendar")}>
      <p className="mb-1 text-xs text-muted">
        {t("league.roundEndsAt")} {state === "open" && t("league.calendarMayGrow")}
      </p>
      <ol className="text-sm tabular-nums">
        {calendar.map(({ round, endsAt }) => (
          <li
            key={round}
            className={clsx(
              "flex justify-between gap-3 py-0.5",
              round === current ? "font-semibold" : round < current && "text-muted",
            )}
          >
            <span>{roundName(t, tournament, round)}</span>
            <LocalTime time={endsAt} />
          </li>
        ))}
      </ol>
      <DownloadLink icon={CalendarDays} className="mt-2 w-full" href={`/tournament/${id}/calendar.ics`}>
        {t("league.addToCalendar")}
      </DownloadLink>
    </Panel>
  );
}
