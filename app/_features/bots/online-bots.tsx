"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import { MemberLink } from "@/app/_features/players/player-name";
import { Empty } from "@/components/ui/page";
import type { BotSummary } from "@/server/site/api-types";
import { PlayBotButton } from "./play-bot-button";

export function OnlineBots({ initial }: { initial: BotSummary[] }): ReactNode {
  const t = useWords();
  const bots = usePolled(initial, () => api().bot.online.query(), 3000);
  if (bots.length === 0) return <Empty>{t("bots.noneOnline")}</Empty>;
  return (
    <ul className="divide-y divide-line">
      {bots.map(({ username, owner, rating }) => (
        <li key={username} className="flex items-center gap-3 py-2">
          <div className="grid min-w-0 grow grid-cols-1 justify-items-start *:max-w-full">
            <MemberLink username={username} />
            <span className="truncate text-xs text-muted">
              {t.rich("bots.aBotBy", { span: () => <span translate="no">{owner}</span> })}
            </span>
          </div>
          <span className="text-sm text-muted tabular-nums">{rating ?? t("bots.unrated")}</span>
          <PlayBotButton username={username} />
        </li>
      ))}
    </ul>
  );
}
