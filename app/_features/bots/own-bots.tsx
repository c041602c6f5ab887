"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useWords } from "#words";
import { MemberLink } from "@/app/_features/players/player-name";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { mostBots } from "@/engine/ladder";
import type { BotSummary } from "@/server/site/api-types";
import { BotDialog, type BotTask } from "./bot-dialog";

export function OwnBots({ bots }: { bots: readonly BotSummary[] }): ReactNode {
  const t = useWords();
  const [task, setTask] = useState<BotTask | null>(null);
  return (
    <div id="bots">
      <Panel
        title={t("bots.yourBots")}
        aside={bots.length > 0 && t("bots.countOfMostBots", { count: bots.length, mostBots })}
      >
        <p className="text-sm text-muted">
          {t("bots.whatABotIs")}{" "}
          <Link href="/bots" className="link">
            {t("bots.howToWriteOne")}
          </Link>
        </p>
        <ul className="divide-y divide-line empty:hidden">
          {bots.map(({ username, rating, isOnline }) => (
            <li key={username} className="flex flex-wrap items-center gap-2 py-2">
              <div className="grid min-w-0 grow grid-cols-1 justify-items-start *:max-w-full">
                <MemberLink username={username} />
                <span className="text-xs text-muted">
                  {isOnline ? t("bots.online") : t("bots.offline")}
                  {" · "}
                  {rating ?? t("bots.unratedInline")}
                </span>
              </div>
              <Button
                aria-label={t("bots.newTokenFor", { username })}
                onClick={() => setTask({ verb: "renew", username })}
              >
                {t("bots.newToken")}
              </Button>
              <Button
                tone="quiet"
                aria-label={t("bots.deleteUsername", { username })}
                onClick={() => setTask({ verb: "delete", username })}
              >
                {t("bots.delete")}
              </Button>
            </li>
          ))}
        </ul>
        <Button
          icon={Plus}
          className="mt-3"
          disabled={bots.length >= mostBots}
          onClick={() => setTask({ verb: "create" })}
        >
          {t("bots.makeABot")}
        </Button>
        {task && <BotDialog task={task} onClose={() => setTask(null)} />}
      </Panel>
    </div>
  );
}
