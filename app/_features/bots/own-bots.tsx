"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { MemberLink } from "@/app/_features/players/player-name";
import { Button } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { mostBots } from "@/engine/ladder";
import type { BotSummary } from "@/server/site/api-types";
import { BotDialog, type BotTask } from "./bot-dialog";

export function OwnBots({ bots }: { bots: readonly BotSummary[] }): ReactNode {
  const [task, setTask] = useState<BotTask | null>(null);
  return (
    <div id="bots">
      <Panel title="Your bots" aside={bots.length > 0 && `${bots.length} of ${mostBots}`}>
        <p className="text-sm text-muted">
          A bot is an account for a program of yours.{" "}
          <Link href="/bots" className="link">
            How to write one
          </Link>
        </p>
        <ul className="divide-y divide-line empty:hidden">
          {bots.map(({ username, rating, isOnline }) => (
            <li key={username} className="flex flex-wrap items-center gap-2 py-2">
              <div className="grid min-w-0 grow grid-cols-1 justify-items-start *:max-w-full">
                <MemberLink username={username} />
                <span className="text-xs text-muted">
                  {isOnline ? "Online" : "Offline"} · {rating ?? "unrated"}
                </span>
              </div>
              <Button aria-label={`New token for ${username}`} onClick={() => setTask({ verb: "renew", username })}>
                New token
              </Button>
              <Button
                tone="quiet"
                aria-label={`Delete ${username}`}
                onClick={() => setTask({ verb: "delete", username })}
              >
                Delete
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
          Make a bot
        </Button>
        {task && <BotDialog task={task} onClose={() => setTask(null)} />}
      </Panel>
    </div>
  );
}
