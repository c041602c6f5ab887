import { RotateCcw } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { counted } from "@/components/ui/words";
import { seats } from "@/engine/rules/seat";
import type { MatchView } from "@/server/site/api-types";
import { newFleetPath } from "./address";

/** The boards show only the shots that landed, so this says how long each whole hunt was. */
export function HuntLengths({ view: { players, you } }: { view: MatchView }): ReactNode {
  const lengths = seats.flatMap((seat) => {
    const { hunted, name } = players[seat];
    return hunted?.progress === "finished" && hunted.shots !== null
      ? `${seat === you ? "You" : name} needed ${counted(hunted.shots, "shot")}.`
      : [];
  });
  return lengths.length > 0 && <p className="wrap-anywhere text-sm text-muted">{lengths.join(" ")}</p>;
}

export function AnytimeRematch({ view }: { view: MatchView }): ReactNode {
  const path = newFleetPath({
    for: "player",
    rules: view.rules,
    ranked: view.ranked || view.capped,
    rematchOf: view.id,
  });
  return (
    <ButtonLink tone="main" icon={RotateCcw} href={path}>
      Rematch
    </ButtonLink>
  );
}
