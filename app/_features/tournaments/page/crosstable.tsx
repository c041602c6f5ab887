import clsx from "clsx";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import type { ListProps } from "@/app/_features/tournaments/field";
import { namesIn, opponentIdIn, pairingsOf, pathOfPairing } from "@/app/_features/tournaments/field";
import type { TournamentPairing } from "@/app/_features/tournaments/types";
import { useLatestPairings } from "@/app/_features/tournaments/use-tournament";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Empty } from "@/components/ui/page";
import { SideScroller } from "@/components/ui/side-scroller";
import { arenaScores } from "@/engine/tournament/tally";

type Result = { pairing: TournamentPairing; score: string; against: string };

const rowsAtFirst = 32;

/** A round robin has a column for each opponent, a Swiss for each round, and an arena for each match of a player. */
export function Crosstable({ tournament, viewerId, addEarlier }: ListProps): ReactNode {
  const t = useWords();
  const [most, setMost] = useState(rowsAtFirst);
  if (!useLatestPairings(tournament, addEarlier, tournament.pairingCount))
    return (
      <Empty>
        {t("tournaments.loadingEarlier", {
          count: tournament.pairings.length,
          total: tournament.pairingCount,
        })}
      </Empty>
    );
  // A row of an arena can have hundreds of results.
  const rowCount = tournament.format === "arena" ? most : tournament.standings.length;
  return (
    <>
      <Table tournament={tournament} viewerId={viewerId} rowCount={rowCount} />
      {tournament.standings.length > rowCount && (
        <Button onClick={() => setMost(most + rowsAtFirst)}>{t("tournaments.showMorePlayers")}</Button>
      )}
    </>
  );
}

function Table({
  tournament,
  viewerId,
  rowCount,
}: Pick<ListProps, "tournament" | "viewerId"> & { rowCount: number }): ReactNode {
  const t = useWords();
  const { format, standings, round } = tournament;
  const nameOf = namesIn(t, tournament);
  const rowNumbers = new Map<string | null, number>(standings.map(({ playerId }, index) => [playerId, index + 1]));

  function resultsOf(playerId: string): (Result | undefined)[] {
    const played = pairingsOf(tournament, playerId).filter(({ decidedBy }) => decidedBy !== "unplayed");
    const wins = played.map(({ winner }) => winner === playerId);
    const scores = format === "arena" ? arenaScores(wins) : wins.map(Number);
    const results: (Result | undefined)[] = [];
    for (const [index, pairing] of played.entries()) {
      const opponent = opponentIdIn(pairing, playerId);
      const column = format === "roundRobin" ? rowNumbers.get(opponent) : pairing.round;
      results[(column ?? index + 1) - 1] = {
        pairing,
        score: pairing.done ? `${scores[index]}` : "…",
        against: nameOf(opponent),
      };
    }
    return results;
  }

  const rows = standings.slice(0, rowCount).map((standing) => ({ ...standing, results: resultsOf(standing.playerId) }));
  const width = format === "roundRobin" ? rows.length : Math.max(round, ...rows.map(({ results }) => results.length));
  const columns = Array.from({ length: width }, (_, index) => index + 1);

  return (
    <SideScroller label={t("tournaments.crosstable")}>
      <table className="w-full text-center text-sm tabular-nums">
        <thead className="caption">
          <tr className="*:px-1.5 *:py-1 *:font-semibold">
            <th className="text-left">{t("tournaments.player")}</th>
            {columns.map((column) => (
              <th key={column} className="min-w-9">
                {format === "swiss" ? t("tournaments.shortRound", { round: column }) : column}
              </th>
            ))}
            <th className="text-right">{t("tournaments.points")}</th>
          </tr>
        </thead>
        <tbody>
          {rows.map(({ playerId, name, points, results }, index) => (
            <tr key={playerId} className={clsx("h-10 border-t border-line", playerId === viewerId && "bg-raised")}>
              <th scope="row" className="max-w-40 truncate px-1.5 text-left font-semibold">
                <span className="mr-2 font-normal text-muted">{index + 1}</span>
                <bdi translate="no">{name}</bdi>
              </th>
              {columns.map((column) => {
                const result = results[column - 1];
                const opponentRow =
                  result && format === "swiss" && (rowNumbers.get(opponentIdIn(result.pairing, playerId)) ?? null);
                return (
                  <td key={column} className={clsx(format === "roundRobin" && column === index + 1 && "bg-line/60")}>
                    {result && (
                      <Score
                        result={result}
                        note={
                          opponentRow === null
                            ? t("tournaments.shortBye")
                            : opponentRow
                              ? t("tournaments.againstRow", { row: opponentRow })
                              : null
                        }
                      />
                    )}
                  </td>
                );
              })}
              <td className="px-1.5 text-right font-semibold">{points}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </SideScroller>
  );
}

function Score({ result: { pairing, score, against }, note }: { result: Result; note: string | null }): ReactNode {
  const t = useWords();
  const path = pathOfPairing(pairing);
  const shown = (
    <>
      <span className={clsx("font-semibold", Number(score) > 0 ? "text-good" : "text-muted")}>
        {score}
        {pairing.decidedBy === "organiser" && "*"}
      </span>
      {note && <span className="block text-[0.6875rem] leading-3 text-muted">{note}</span>}
      {path && <span className="sr-only">{t("tournaments.againstPlayer", { name: against })}</span>}
    </>
  );
  return path ? (
    <Link href={path} title={against} className="relative block rounded-md py-1 hover:bg-line/60">
      {shown}
    </Link>
  ) : (
    shown
  );
}
