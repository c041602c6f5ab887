import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { loadTournament } from "@/app/_features/tournaments/load-tournament";
import { RemovedByStaff, removedMetadata } from "@/app/_features/tournaments/page/removed-by-staff";
import { Projector } from "@/app/_features/tournaments/projector/projector";
import { pageAt } from "@/app/_shell/route";
import { getWords } from "@/words/react/server";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getWords();
  const loaded = await loadTournament((await params).id);
  return loaded
    ? { title: t("tournaments.projectorTitle", { name: loaded.initial.name }), robots: { index: false } }
    : removedMetadata();
}

async function ProjectorPage({ params }: Props): Promise<ReactNode> {
  const loaded = await loadTournament((await params).id);
  return loaded ? <Projector key={loaded.initial.id} {...loaded} /> : <RemovedByStaff />;
}

export default pageAt("/tournament/[id]/screen", ProjectorPage);
