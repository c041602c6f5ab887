import clsx from "clsx";
import { ChevronRight, Trophy } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { PlayerName } from "@/app/_features/players/player-name";
import { TimeAgo } from "@/app/_shell/moving-times";
import { Link } from "@/components/ui/link";
import { rulesTitle } from "@/engine/rules/names";
import { seats } from "@/engine/rules/seat";
import type { ReplaySummary } from "@/server/site/api-types";
import { message } from "@/words/message";

export const endingLabels = {
  sinking: message("replays.fleetSunk"),
  resignation: message("replays.resigned"),
  timeout: message("replays.outOfTime"),
};

/** With `username`, each row also says whether that player won. */
export function ReplayList({ replays, username }: { replays: readonly ReplaySummary[]; username?: string }): ReactNode {
  return (
    <ul className="@container divide-y divide-line">
      {replays.map((replay) => (
        <ReplayRow key={replay.id} replay={replay} username={username} />
      ))}
    </ul>
  );
}

function ReplayRow({ replay, username }: { replay: ReplaySummary; username?: string }): ReactNode {
  const t = useWords();
  const { id, players, outcome, rules, ladder, unlisted, shotCount, endedAt } = replay;
  const winner = players[outcome.winner];
  const hasWon =
    (winner.kind === "member" || winner.kind === "bot") && winner.name.toLowerCase() === username?.toLowerCase();
  return (
    <li className="relative flex items-center gap-3 px-1 py-2 hover:bg-raised/50">
      {username && (
        <span className={clsx("w-9 shrink-0 text-sm font-bold", hasWon ? "text-good" : "text-muted")}>
          {hasWon ? t("replays.won") : t("replays.lost")}
        </span>
      )}
      <div className="flex min-w-0 grow flex-col gap-x-4 @md:flex-row @md:items-center @md:justify-between">
        <div className="grid min-w-0 grid-cols-1 text-sm">
          {seats.map((seat) => (
            <div key={seat} className="flex items-center gap-2">
              <PlayerName player={players[seat]} />
              {seat === outcome.winner && (
                <Trophy size={14} role="img" aria-label={t("replays.winner")} className="shrink-0 text-signal" />
              )}
            </div>
          ))}
        </div>
        <div className="flex shrink-0 flex-wrap gap-x-3 gap-y-1 text-xs text-muted @md:flex-col @md:text-right">
          <span>
            {t.text(rulesTitle(rules))}
            {" · "}
            {ladder ? t("replays.ranked") : t("replays.unranked")}
            {" · "}
            <TimeAgo time={endedAt} />
          </span>
          <span>
            {t.text(endingLabels[outcome.by])}
            {" · "}
            {t("replays.shots", { shots: shotCount })}
            {unlisted && ` · ${t("replays.unlisted")}`}
          </span>
        </div>
      </div>
      <Link
        href={`/replay/${id}`}
        aria-label={t("replays.replayOf", { name: players[0].name, otherName: players[1].name })}
        className="p-1 text-muted after:absolute after:inset-0"
      >
        <ChevronRight size={18} />
      </Link>
    </li>
  );
}
