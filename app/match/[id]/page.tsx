import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { loadMatch } from "@/app/_features/matches/load-match";
import { LiveMatch } from "@/app/_features/play/live-match";
import { pageAt } from "@/app/_shell/route";
import { matchPanels } from "@/app/match-features";

type Props = RouteProps<{ id: string }>;

/** The page sets its own title, which says whose turn it is. Search engines get a listed match's replay instead. */
export const metadata: Metadata = { title: null, robots: { index: false } };

async function MatchPage({ params }: Props): Promise<ReactNode> {
  const view = await loadMatch((await params).id);
  return <LiveMatch key={`${view.id} ${view.you}`} initial={view} panels={matchPanels} />;
}

export default pageAt("/match/[id]", MatchPage);
