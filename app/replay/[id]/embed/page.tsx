import type { Metadata } from "next";
import { notFound } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { currentSite } from "@/app/_api/server";
import { loadMatch } from "@/app/_features/matches/load-match";
import { matchTitle } from "@/app/_features/matches/words";
import { Embed } from "@/app/_features/reviews/embed";
import { loadGame } from "@/app/_features/reviews/load-game";
import { pageAt } from "@/app/_shell/route";
import { getWords } from "@/words/react/server";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getWords();
  const match = matchTitle(t, await loadMatch((await params).id));
  return { title: t("reviews.replayMatch", { match }), robots: { index: false } };
}

async function EmbedPage({ params }: Props): Promise<ReactNode> {
  const { id, phase } = await loadMatch((await params).id);
  if (phase !== "finished") notFound();
  return <Embed id={id} game={(await loadGame(id)).game} site={(await currentSite()).name} />;
}

export default pageAt("/replay/[id]/embed", EmbedPage);
