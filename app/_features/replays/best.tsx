import { Clapperboard } from "lucide-react";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { serverApi } from "@/app/_api/server";
import { versusText } from "@/app/_features/matches/words";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { Tile } from "@/components/ui/tile";
import { rulesTitle } from "@/engine/rules/names";
import type { BestMatch } from "@/server/site/api-types";
import { getWords } from "@/words/react/server";

export function BestOfWeek({ best }: { best: readonly BestMatch[] }): ReactNode {
  const t = useWords();
  if (best.length === 0) return null;
  const isOfThisWeek = best.every(({ endedAt }) => Date.now() - Date.parse(endedAt) <= 7 * 24 * 60 * 60_000);
  return (
    <Panel title={isOfThisWeek ? t("replays.weeksBest") : t("replays.bestOfLate")}>
      <ul className="grid gap-2 max-sm:auto-cols-[max(66%,min(11rem,100%))] max-sm:grid-flow-col max-sm:overflow-x-auto sm:grid-cols-6">
        {best.map((highlight) => (
          <li key={highlight.kind} className="grid min-w-0 grid-cols-1 sm:col-span-2 sm:nth-[n+4]:col-span-3">
            <Link
              href={`/replay/${highlight.id}`}
              className="grid grid-cols-1 content-start gap-0.5 rounded-control border border-line p-2.5 -outline-offset-2 hover:border-edge hover:bg-raised/50"
            >
              <span className="caption">{t(`replays.best.${highlight.kind}`)}</span>
              <span className="font-display font-semibold leading-5 sm:text-lg sm:leading-6">{highlight.text}</span>
              <span className="grid grid-cols-1 text-xs text-muted">
                <span className="truncate">{versusText(t, highlight.names)}</span>
                {t.text(rulesTitle(highlight.rules))}
              </span>
            </Link>
          </li>
        ))}
      </ul>
    </Panel>
  );
}

/** For the lobby: the first that there is. */
export async function BestTile(): Promise<ReactNode> {
  const t = await getWords();
  const [best] = await (await serverApi()).replay.best();
  return (
    best && (
      <Tile icon={Clapperboard} title={best.text} href={`/replay/${best.id}`}>
        <span className="block truncate">{versusText(t, best.names)}</span>
        {t("replays.worthWatching")}
      </Tile>
    )
  );
}
