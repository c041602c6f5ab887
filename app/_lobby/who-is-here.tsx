import type { ReactNode } from "react";
import { Empty, Panel } from "@/components/ui/page";
import { ruleSets } from "@/engine/rules/rule-set";
import type { LobbyOverview } from "@/server/site/api-types";
import { MemberLink } from "../_lists/player-name";
import { useSearch } from "../_search/search-context";
import { useViewer } from "../_shell/session";

export function WhoIsHere({ overview }: { overview: LobbyOverview }): ReactNode {
  const { online, searching } = overview;
  // The page is rendered before the viewer’s own socket opens.
  const isPlayer = useViewer() !== null;
  const isIdle = useSearch().status.state === "idle";
  return (
    <Panel title="Searching now" aside={`${Math.max(online, isPlayer ? 1 : 0)} online`}>
      {searching.length === 0 ? (
        <Empty>
          {isIdle
            ? "Nobody is searching. Press Play ranked, and the next player meets you."
            : "Nobody else is searching."}
        </Empty>
      ) : (
        <ul className="divide-y divide-line text-sm">
          {searching.map(({ username, accepts }) => (
            <li key={username} className="flex items-baseline justify-between gap-3 py-2">
              <MemberLink username={username} />
              <span className="text-right text-muted tabular-nums">
                {accepts.map(({ rules, rating }) => `${ruleSets[rules].title} ${rating}`).join(", ")}
              </span>
            </li>
          ))}
        </ul>
      )}
    </Panel>
  );
}
