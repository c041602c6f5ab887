import clsx from "clsx";
import type { ReactNode } from "react";
import { MemberLink } from "@/app/_features/players/player-name";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { counted, listed } from "@/components/ui/words";
import { ruleSets } from "@/engine/rules/rule-set";
import type { LobbyOverview, Viewer } from "@/server/site/api-types";

/** The count of those online has the viewer in it only once their socket is open, and never a visitor. */
export function othersOnline({ online, searching }: LobbyOverview, viewer: Viewer | null): number {
  const otherSearches = searching.filter(({ username }) => username !== viewer?.username);
  return Math.max(online - (viewer ? 1 : 0), otherSearches.length);
}

export function WhoIsOnline({ others }: { others: number }): ReactNode {
  return (
    <p className="flex items-baseline gap-2 text-sm">
      <span className={clsx("size-2 shrink-0 rounded-full", others > 0 ? "bg-good" : "bg-edge")} />
      {others > 0 ? (
        `${counted(others, "other player")} online.`
      ) : (
        <span>
          <strong className="font-semibold">Nobody else is online.</strong> Hunt{" "}
          <Link href="/daily" className="link">
            today’s fleet
          </Link>
          , play the computer, or invite a friend.
        </span>
      )}
    </p>
  );
}

export function WhoIsSearching({ searching }: Pick<LobbyOverview, "searching">): ReactNode {
  if (searching.length === 0) return null;
  return (
    <Panel title="Searching now">
      <ul className="divide-y divide-line text-sm">
        {searching.map(({ username, accepts }) => (
          <li key={username} className="flex items-baseline justify-between gap-3 py-2">
            <MemberLink username={username} />
            <span className="text-right text-muted tabular-nums">
              {listed(accepts.map(({ rules, rating }) => `${ruleSets[rules].title} ${rating}`))}
            </span>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
