import type { ReactNode } from "react";
import { useWords } from "#words";
import { BracketTree } from "@/app/_features/tournaments/bracket-tree";
import type { ListProps } from "@/app/_features/tournaments/field";
import { SideScroller } from "@/components/ui/side-scroller";

export function Bracket({ tournament, viewerId }: ListProps): ReactNode {
  const t = useWords();
  return (
    <SideScroller label={t("tournaments.bracket")}>
      <div className="grid text-sm">
        <BracketTree tournament={tournament} viewerId={viewerId} />
      </div>
    </SideScroller>
  );
}
