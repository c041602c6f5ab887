"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { api } from "@/app/_api/client";
import { useAnswer, usePolled } from "@/app/_api/use-polled";
import { MemberLink } from "@/app/_features/players/player-name";
import { Link } from "@/components/ui/link";
import { Empty } from "@/components/ui/page";
import type { BotSummary } from "@/server/site/api-types";
import { PlayBotButton } from "./play-bot-button";

export function OnlineBots({ initial }: { initial: BotSummary[] }): ReactNode {
  const t = useWords();
  const bots = usePolled(initial, () => api().bot.online.query(), 3000);
  return bots.length > 0 ? <BotList bots={bots} /> : <Empty>{t("bots.noneOnline")}</Empty>;
}

const shownInChooser = 3;

/** Below the computer's levels: the strongest bots that are online. */
export function BotsToPlay(): ReactNode {
  const t = useWords();
  const { value: bots = [] } = useAnswer("bots", (options) => api().bot.online.query(undefined, options));
  return (
    <section className="border-t border-line pt-2">
      <div className="flex flex-wrap items-baseline justify-between gap-x-3 text-sm">
        <h3 className="font-semibold">{t("bots.membersBots")}</h3>
        <Link href="/bots" className="link py-0.5 text-muted">
          {bots.length > shownInChooser ? t("bots.allOnline", { bots: bots.length }) : t("bots.writeYourOwn")}
        </Link>
      </div>
      <p className="text-xs text-muted">{bots.length > 0 ? t("bots.chooserNote") : t("bots.noneOnline")}</p>
      <BotList bots={bots.slice(0, shownInChooser)} />
    </section>
  );
}

function BotList({ bots }: { bots: readonly BotSummary[] }): ReactNode {
  const t = useWords();
  return (
    <ul className="divide-y divide-line empty:hidden">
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
