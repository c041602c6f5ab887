import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { ModerateLink } from "@/app/_report/staff-links";
import { loadTournament } from "@/app/_tournament/load-tournament";
import { describeEvent } from "@/app/_tournament/words";
import { LiveTournament } from "./live-tournament";
import { RemovedByStaff, removedMetadata } from "./removed-by-staff";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const { initial } = (await loadTournament((await params).id)) ?? {};
  if (!initial) return removedMetadata;
  return { title: initial.name, description: describeEvent(initial), robots: { index: initial.listed } };
}

export default async function TournamentPage({ params }: Props): Promise<ReactNode> {
  const loaded = await loadTournament((await params).id);
  if (!loaded) return <RemovedByStaff />;
  return (
    <LiveTournament
      key={loaded.initial.id}
      {...loaded}
      forStaff={<ModerateLink href={`/admin/tournament/${loaded.initial.id}`} />}
    />
  );
}
