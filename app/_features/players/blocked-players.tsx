import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { Panel } from "@/components/ui/page";
import { BlockButton } from "./block-button";
import { MemberLink } from "./player-name";

export async function BlockedPlayers(): Promise<ReactNode> {
  const blocked = await (await serverApi()).player.blocked();
  return (
    <Panel title="Blocked players">
      <p className="text-sm text-muted">
        {blocked.length === 0 && "Nobody. You can block a player on their profile. "}A blocked player is not paired with
        you, and cannot invite you.
      </p>
      <ul className="divide-y divide-line empty:hidden">
        {blocked.map((username) => (
          <li key={username} className="flex items-center justify-between gap-3 py-2">
            <MemberLink username={username} />
            <BlockButton username={username} startsBlocked />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
