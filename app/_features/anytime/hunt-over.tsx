import type { ReactNode } from "react";
import { PushSwitch } from "@/app/_features/inbox/push-switch";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { ButtonLink } from "@/components/ui/button";
import { LocalTime } from "@/components/ui/local-date";
import { counted } from "@/components/ui/words";
import { opponentOf, type Seat } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { newFleetPath } from "./address";

/** For whoever is first to finish their hunt, and must not think that they have won. */
export function HuntOver({ view, you, due }: { view: MatchView; you: Seat; due: string }): ReactNode {
  const { name } = view.players[opponentOf(you)];
  const shots = counted(view.hunt?.length ?? 0, "shot");
  const isMember = view.players[you].kind === "member";
  return (
    <div className="card grid grid-cols-1 gap-2 p-3 lg:p-4">
      <h1 className="font-display text-xl font-semibold lg:text-2xl">
        {you === 0
          ? `You sank their fleet in ${shots}. They must beat that, since you win a tie.`
          : `You sank their fleet in ${shots}. They need only match that, since they win a tie.`}
      </h1>
      <p className="wrap-anywhere text-sm text-muted">
        {name} has until <LocalTime time={due} /> to hunt yours. The result comes to your inbox, so you can close this
        page.
      </p>
      <PushSwitch />
      <div className="flex flex-wrap gap-2 *:grow">
        {isMember && (
          <ButtonLink tone="main" href={newFleetPath({ for: "pool", rules: view.rules })}>
            Put out a fleet for the next player
          </ButtonLink>
        )}
        <LobbyLink isMain={false} />
      </div>
    </div>
  );
}
