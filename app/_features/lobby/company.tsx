import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { MemberLink } from "@/app/_features/players/player-name";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { rulesTitle } from "@/engine/rules/names";
import type { LobbyOverview, Viewer } from "@/server/site/api-types";

/**
 * How many others are online. `online` has the viewer in it only once their socket is open, and never has visitors, so
 * the count of other searchers is used as a floor.
 */
export function othersOnline({ online, searching }: LobbyOverview, viewer: Viewer | null): number {
  const otherSearches = searching.filter(({ username }) => username !== viewer?.username);
  return Math.max(online - (viewer ? 1 : 0), otherSearches.length);
}

/** If `children` show anything, the player is not told that they are alone. */
export function WhoIsOnline({ others, children }: { others: number; children: ReactNode }): ReactNode {
  const t = useWords();
  return (
    <>
      <div className="peer text-sm empty:hidden">{children}</div>
      <p className={clsx("items-baseline gap-2 text-sm", others > 0 ? "flex" : "hidden peer-empty:flex")}>
        <span className={clsx("size-2 shrink-0 rounded-full", others > 0 ? "bg-good" : "bg-edge")} />
        {others > 0 ? (
          t("lobby.otherPlayersOnline", { players: others })
        ) : (
          <span>
            {t.rich("lobby.aloneOnline", {
              strong: (inside) => <strong className="font-semibold">{inside}</strong>,
              link: (inside) => (
                <Link href="/daily" className="link">
                  {inside}
                </Link>
              ),
            })}
          </span>
        )}
      </p>
    </>
  );
}

export function WhoIsSearching({ searching }: Pick<LobbyOverview, "searching">): ReactNode {
  const t = useWords();
  if (searching.length === 0) return null;
  return (
    <Panel title={t("lobby.searchingNow")}>
      <ul className="divide-y divide-line text-sm">
        {searching.map(({ username, accepts }) => (
          <li key={username} className="flex items-baseline justify-between gap-3 py-2">
            <MemberLink username={username} />
            <span className="text-right text-muted tabular-nums">
              {t.text({ list: accepts.map(({ rules, rating }) => `${t.text(rulesTitle(rules))} ${rating}`) })}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
