import type { ReactNode } from "react";
import { serverApi } from "@/app/_api/server";
import { Panel } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
import { BlockButton } from "./block-button";
import { MemberLink } from "./player-name";

export async function BlockedPlayers(): Promise<ReactNode> {
  const t = await getWords();
  const blocked = await (await serverApi()).player.blocked();
  return (
    <Panel title={t("players.blockedPlayers")}>
      <p className="text-sm text-muted">
        {blocked.length === 0 && `${t("players.nobodyBlocked")} `}
        {t("players.blockNote")}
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
