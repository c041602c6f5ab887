import { notFound } from "next/navigation";
import type { RouteProps } from "@/app/_api/address";
import { allPages, download } from "@/app/_api/downloads";
import { calendarFile } from "@/app/_features/tournaments/league/calendar-file";
import { loadTournament } from "@/app/_features/tournaments/load-tournament";
import { getWords } from "@/words/react/server";

export async function GET(
  _request: Request,
  { params }: Pick<RouteProps<{ id: string }>, "params">,
): Promise<Response> {
  const { id } = await params;
  const loaded = await loadTournament(id);
  if (!loaded?.league?.calendar.length) notFound();
  const text = calendarFile(await getWords(), loaded.initial, loaded.league.calendar, loaded.url);
  return download(
    `flotilla-league-${id}.ics`,
    "text/calendar",
    allPages(async () => ({ text, nextCursor: null })),
  );
}
