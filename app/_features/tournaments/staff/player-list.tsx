"use client";

import type { ReactNode } from "react";
import { api } from "@/app/_api/client";
import { ActionButton } from "@/app/_features/moderation/staff/action-button";
import { PlayerLink } from "@/app/_features/moderation/staff/player-link";
import { Panel } from "@/components/ui/page";
import type { Outputs } from "@/server/site/api-types";

export function PlayerList({ id, players }: Pick<Outputs["admin"]["tournament"], "id" | "players">): ReactNode {
  if (players.length === 0) return null;
  return (
    <Panel title="Players">
      <ul className="divide-y divide-line">
        {players.map(({ playerId, name, isRemoved }) => (
          <li key={playerId} className="flex items-center justify-between gap-3 py-1.5">
            <span className="wrap-anywhere min-w-0">
              <PlayerLink id={playerId} name={name} /> {isRemoved && <span className="caption">Removed</span>}
            </span>
            <ActionButton
              className="shrink-0"
              label={isRemoved ? "Bring back" : "Remove"}
              aria-label={`${isRemoved ? "Bring back" : "Remove"} ${name}`}
              title={isRemoved ? `Bring ${name} back` : `Remove ${name} from the tournament`}
              consequence={
                isRemoved
                  ? "They are ranked by their results again. Pairings that they lost meanwhile stay lost."
                  : "They lose any match that they are playing in it, and rank below all others. Only staff can bring them back."
              }
              onSend={(why) =>
                api().admin[isRemoved ? "readmitEntrant" : "removeEntrant"].mutate({ id, playerId, why })
              }
            />
          </li>
        ))}
      </ul>
    </Panel>
  );
}
