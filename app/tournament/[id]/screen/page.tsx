import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { loadTournament } from "@/app/_tournament/load-tournament";
import { Projector } from "./projector";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return {
    title: `${(await loadTournament((await params).id)).initial.name}, on the projector`,
    robots: { index: false },
  };
}

export default async function ProjectorPage({ params }: Props): Promise<ReactNode> {
  const loaded = await loadTournament((await params).id);
  return <Projector key={loaded.initial.id} {...loaded} />;
}
