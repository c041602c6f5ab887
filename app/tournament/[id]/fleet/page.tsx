import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { currentViewer } from "@/app/_api/server";
import { Prepare } from "@/app/_features/tournaments/league/prepare";
import { loadTournament } from "@/app/_features/tournaments/load-tournament";
import { pageAt, titled } from "@/app/_shell/route";
import { message } from "@/words/message";

export const generateMetadata = titled(message("league.prepare"));

async function PreparePage({ params }: RouteProps<{ id: string }>): Promise<ReactNode> {
  const { id } = await params;
  const [loaded, viewer] = await Promise.all([loadTournament(id), currentViewer()]);
  const isEntered = loaded?.initial.standings.some(({ playerId }) => playerId === viewer?.id);
  if (!loaded?.league || !isEntered || loaded.initial.endedAt !== null) redirect(`/tournament/${id}`);
  const { name, rules, ranked } = loaded.initial;
  return <Prepare id={id} name={name} rules={rules} ranked={ranked} />;
}

export default pageAt("/tournament/[id]/fleet", PreparePage);
