import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { loadMatch } from "@/app/_match/load-match";
import { matchTitle } from "@/app/_match/words";
import { LiveMatch } from "./live-match";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: matchTitle(await loadMatch((await params).id)) };
}

export default async function MatchPage({ params }: Props): Promise<ReactNode> {
  const view = await loadMatch((await params).id);
  return <LiveMatch key={`${view.id} ${view.you}`} initial={view} />;
}
