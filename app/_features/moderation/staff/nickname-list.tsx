import type { ReactNode } from "react";
import { Panel } from "@/components/ui/page";
import { NicknameButton } from "./player-actions";

export function NicknameList({ rows }: { rows: readonly { userId: string; nickname: string }[] }): ReactNode {
  if (rows.length === 0) return null;
  return (
    <Panel title="Nicknames">
      <ul className="divide-y divide-line">
        {rows.map(({ userId, nickname }) => (
          <li key={userId + nickname} className="flex items-center justify-between gap-3 py-1.5">
            <bdi translate="no" className="wrap-anywhere min-w-0 font-semibold">
              {nickname}
            </bdi>
            <NicknameButton id={userId} name={nickname} />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
