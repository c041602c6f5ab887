import clsx from "clsx";
import { Bot } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { BotLabel, MemberLink } from "@/app/_features/players/player-name";
import { levelTitle } from "@/engine/computer/levels";
import type { LeaderboardRow } from "@/server/site/api-types";
import { percent } from "@/words/numbers";
import type { Words } from "@/words/words";
import { type Mark, withMarks } from "./ladder-marks";

type LadderTableProps = {
  rows: readonly LeaderboardRow[];
  own?: LeaderboardRow | null;
  marks?: readonly Mark[];
  isBrief?: boolean;
};

/** The viewer's own row is marked, and pinned on top unless it is among the first few. */
export function LadderTable({ rows, own, marks = [], isBrief }: LadderTableProps): ReactNode {
  const t = useWords();
  const isInSight = rows.slice(0, 8).some(({ username }) => username === own?.username);
  const isByWins = (own ?? rows[0])?.periodWins !== undefined;
  return (
    <div className="@container" data-brief={isBrief}>
      <table className="w-full table-fixed text-sm tabular-nums">
        <thead>
          <tr className="caption text-right *:px-2 *:py-2 *:font-semibold">
            <th className="w-14 text-left">{t("leaderboards.rank")}</th>
            <th className="text-left">{t("leaderboards.player")}</th>
            {isByWins && <th className="w-14">{t("leaderboards.wins")}</th>}
            <th className="w-20">{t("leaderboards.rating")}</th>
            <th className="w-24 @max-md:hidden">
              {isByWins ? t("leaderboards.allTimeMatches") : t("leaderboards.matches")}
            </th>
            <th className="w-22 @max-md:hidden">{isByWins ? t("leaderboards.allTimeWon") : t("leaderboards.won")}</th>
          </tr>
        </thead>
        <tbody>
          {own && !isInSight && <Row row={own} isOwn />}
          {withMarks(rows, marks).map((row) =>
            "username" in row ? (
              <Row key={row.username} row={row} isOwn={row.username === own?.username} />
            ) : (
              <MarkRow key={row.name} mark={row} />
            ),
          )}
        </tbody>
      </table>
    </div>
  );
}

function leftToPlace(t: Words, { games, opponents }: { games: number; opponents: number }): string {
  const left = [
    games > 0 && t("leaderboards.matchesLabel", { matches: games }),
    opponents > 0 && t("leaderboards.newOpponents", { opponents }),
  ];
  return t("leaderboards.provisional", { list: { list: left.filter((part) => part !== false) } });
}

function Row({ row, isOwn }: { row: LeaderboardRow; isOwn: boolean }): ReactNode {
  const t = useWords();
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
          {isOwn && <span className="caption">{t("leaderboards.you")}</span>}
        </span>
        {toPlace && <span className="block text-xs text-muted in-data-brief:sr-only">{leftToPlace(t, toPlace)}</span>}
      </th>
      {periodWins !== undefined && <td className="font-semibold">{periodWins}</td>}
      <td className={periodWins === undefined ? "font-semibold" : "text-muted"}>
        {rating}
        <span aria-hidden="true" className={clsx("text-muted", !toPlace && "invisible")}>
          ?
        </span>
      </td>
      <td className="text-muted @max-md:hidden">{games}</td>
      <td className="text-muted @max-md:hidden">{t.text(percent(wins / games))}</td>
    </tr>
  );
}

function MarkRow({ mark }: { mark: Mark }): ReactNode {
  const t = useWords();
  return (
    <tr className="border-t border-line text-right text-muted *:px-2 *:py-1.5">
      <td>
        <Bot size={16} />
      </td>
      <th scope="row" className="text-left font-normal">
        <span className="flex items-center gap-2">
          <span className="caption">{t.text(levelTitle(mark.name))}</span>
          <span className="text-xs">{t("leaderboards.computer")}</span>
          <span className="grow border-t border-dashed border-edge" />
        </span>
      </th>
      <td>
        {mark.rating}
        <span className="invisible">?</span>
      </td>
      <td colSpan={2} className="text-xs @max-md:hidden">
        {t("leaderboards.fixedRating")}
      </td>
    </tr>
  );
}
