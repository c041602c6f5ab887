import type { ReactNode } from "react";
import { BracketTree } from "@/app/_features/tournaments/bracket-tree";
import type { ListProps } from "@/app/_features/tournaments/field";
import { SideScroller } from "@/components/ui/side-scroller";

export function Bracket({ tournament, viewerId }: ListProps): ReactNode {
  return (
    <SideScroller label="Bracket">
      <div className="grid text-sm">
        <BracketTree tournament={tournament} viewerId={viewerId} />
      </div>
    </SideScroller>
  );
}
