import clsx from "clsx";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { BotLabel, MemberLink } from "@/app/_features/players/player-name";
import { counted, listed, percent } from "@/components/ui/words";
import type { LeaderboardRow } from "@/server/site/api-types";
import { type Mark, withMarks } from "./ladder-marks";

type LadderTableProps = {
  rows: readonly LeaderboardRow[];
  own?: LeaderboardRow | null;
  marks?: readonly Mark[];
  isBrief?: boolean;
};

/** The viewer's own row is marked, and pinned on top unless it is among the first few. */
export function LadderTable({ rows, own, marks = [], isBrief }: LadderTableProps): ReactNode {
  const isInSight = rows.slice(0, 8).some(({ username }) => username === own?.username);
  const isByWins = (own ?? rows[0])?.periodWins !== undefined;
  return (
    <div className="@container" data-brief={isBrief}>
      <table className="w-full table-fixed text-sm tabular-nums">
        <thead>
          <tr className="caption text-right *:px-2 *:py-2 *:font-semibold">
            <th className="w-14 text-left">Rank</th>
            <th className="text-left">Player</th>
            {isByWins && <th className="w-14">Wins</th>}
            <th className="w-20">Rating</th>
            <th className="w-24 @max-md:hidden">{isByWins ? "All-time matches" : "Matches"}</th>
            <th className="w-22 @max-md:hidden">{isByWins ? "All-time won" : "Won"}</th>
          </tr>
        </thead>
        <tbody>
          {own && !isInSight && <Row row={own} isOwn />}
          {withMarks(rows, marks).map((row) =>
            "username" in row ? (
              <Row key={row.username} row={row} isOwn={row.username === own?.username} />
            ) : (
              <MarkRow key={row.title} mark={row} />
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}

function leftToPlace({ games, opponents }: { games: number; opponents: number }): string {
  const left = [games > 0 && counted(games, "match", "matches"), opponents > 0 && counted(opponents, "new opponent")];
  return `Provisional: ${listed(left.filter((part) => part !== false))} to go`;
}

function Row({ row, isOwn }: { row: LeaderboardRow; isOwn: boolean }): ReactNode {
  const { rank, username, rating, games, wins, periodWins, toPlace } = row;
  return (
    <tr className={clsx("border-t border-line text-right *:px-2 *:py-2", isOwn && "bg-raised")}>
      <td className={clsx("text-left", rank && rank <= 3 ? "font-bold text-signal" : "text-muted")}>{rank ?? "–"}</td>
      <th scope="row" className="text-left font-normal">
        <span className="flex flex-wrap items-baseline gap-x-2">
          <MemberLink username={username} />
          {row.owner && (
            <span className="flex min-w-0">
              <BotLabel owner={row.owner} />
            </span>
          )}
          {isOwn && <span className="caption">You</span>}
        </span>
        {toPlace && <span className="block text-xs text-muted in-data-brief:sr-only">{leftToPlace(toPlace)}</span>}
      </th>
      {periodWins !== undefined && <td className="font-semibold">{periodWins}</td>}
      <td className={periodWins === undefined ? "font-semibold" : "text-muted"}>
        {rating}
        <span aria-hidden="true" className={clsx("text-muted", !toPlace && "invisible")}>
          ?
        </span>
      </td>
      <td className="text-muted @max-md:hidden">{games}</td>
      <td className="text-muted @max-md:hidden">{percent(wins / games)}</td>
    </tr>
  );
}

function MarkRow({ mark }: { mark: Mark }): ReactNode {
  return (
    <tr className="border-t border-line text-right text-muted *:px-2 *:py-1.5">
      <td>
        <Bot size={16} />
      </td>
      <th scope="row" className="text-left font-normal">
        <span className="flex items-center gap-2">
          <span className="caption">{mark.title}</span>
          <span className="text-xs">computer</span>
          <span className="grow border-t border-dashed border-edge" />
        </span>
      </th>
      <td>
        {mark.rating}
        <span className="invisible">?</span>
      </td>
      <td colSpan={2} className="text-xs @max-md:hidden">
        fixed rating
      </td>
    </tr>
  );
}
