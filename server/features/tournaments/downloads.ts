import { stringify } from "csv-stringify/sync";
import { makeRecord } from "@/engine/record/make-record";
import { tieBreakNames } from "@/engine/tournament/standings";
import { readMatches } from "@/server/core/matches/read-matches";
import { gameOf } from "@/server/features/replays/export-records";
import type { Runtime } from "@/server/runtime/runtime";
import { readEvent } from "./stored-event";
import { viewTournament } from "./view-tournament";

const gamesPerPage = 100;

/** For a spreadsheet: the mark at the start tells it the encoding, and a name that looks like a formula is kept as text. */
export async function exportStandings(runtime: Runtime, id: string): Promise<{ text: string }> {
  const { format, standings } = viewTournament(runtime, await readEvent(runtime, id));
  const rows = standings.map(({ rank, name, points, tieBreaks }) => [rank, name, points, ...tieBreaks]);
  return {
    text: stringify([["Rank", "Name", "Points", ...tieBreakNames[format]], ...rows], {
      bom: true,
      escape_formulas: true,
      quoted_string: true,
      record_delimiter: "windows",
    }),
  };
}

/** The pages, one after another, make one file of its finished matches. */
export async function exportGames(
  runtime: Runtime,
  { id, cursor }: { id: string; cursor?: string | null },
): Promise<{ text: string; nextCursor: string | null }> {
  const { pairings } = await readEvent(runtime, id);
  const from = Number(cursor ?? 0);
  const played = await readMatches(
    runtime.db,
    pairings.slice(from, from + gamesPerPage).flatMap(({ matchIds }) => matchIds),
  );
  const records = played
    .filter(({ match }) => match.phase === "finished")
    .map((stored) => `${makeRecord(gameOf(stored))}\n`);
  return {
    text: records.join(""),
    nextCursor: from + gamesPerPage < pairings.length ? String(from + gamesPerPage) : null,
  };
}
