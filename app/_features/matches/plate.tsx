import clsx from "clsx";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { PlayerName } from "@/app/_features/players/player-name";
import { ShipsLeft } from "@/components/board/ships-left";
import type { RuleSet } from "@/engine/rules/rule-set";
import { type Report, wrecksIn } from "@/engine/rules/shot";
import type { Holder } from "@/server/site/api-types";

type PlateProps = {
  player: Holder;
  rules: RuleSet;
  /** The shots fired at this player's fleet. */
  incoming: readonly Report[];
  /** The viewer's own. Names alone cannot tell two guests apart. */
  isOwn?: boolean;
  isOnTurn?: boolean;
  isAway?: boolean;
  /** Beside the name: a clock, for one. */
  children?: ReactNode;
};

/** Who a fleet belongs to, and what is left of it. */
export function Plate({
  player,
  rules,
  incoming,
  isOwn = false,
  isOnTurn = false,
  isAway = false,
  children,
}: PlateProps): ReactNode {
  const t = useWords();
  return (
    <div
      className={clsx(
        "card @container grid min-w-0 grid-cols-1 content-center gap-1 px-2.5 py-1.5",
        isOnTurn && "border-signal",
      )}
    >
      <div className="flex flex-col justify-between gap-x-2 text-sm @2xs:flex-row @2xs:items-center @2xs:text-base @xl:text-2xl">
        <span className="flex min-w-0 items-baseline gap-x-2 max-[19rem]:flex-wrap">
          <PlayerName player={player} />
          {isOwn && <span className="caption shrink-0">{t("matches.you")}</span>}
          {isAway && <span className="caption shrink-0 text-signal!">{t("matches.away")}</span>}
        </span>
        {children}
      </div>
      <ShipsLeft rules={rules} wrecks={wrecksIn(incoming)} />
    </div>
  );
}
