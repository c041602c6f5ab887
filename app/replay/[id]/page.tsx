import type { Metadata } from "next";
import type { ReactNode } from "react";
import { param, type RouteProps } from "@/app/_api/address";
import { loadMatch } from "@/app/_match/load-match";
import { matchTitle } from "@/app/_match/words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/page";
import { Replay } from "./replay";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: `Replay: ${matchTitle(await loadMatch((await params).id))}` };
}

export default async function ReplayPage({ params, searchParams }: Props): Promise<ReactNode> {
  const view = await loadMatch((await params).id);
  if (view.phase === "aborted") {
    return (
      <DeadEnd title="Nothing to replay" text="This match was called off before the battle began.">
        <ButtonLink tone="main" href="/replays">
          Browse replays
        </ButtonLink>
      </DeadEnd>
    );
  }
  if (view.phase !== "finished") {
    return (
      <DeadEnd title="Still being played" text="The replay, with both fleets, opens when the match ends.">
        <ButtonLink tone="main" href={`/match/${view.id}`}>
          Go to the match
        </ButtonLink>
      </DeadEnd>
    );
  }
  const asked = Number.parseInt(param(await searchParams, "shot") ?? "", 10);
  return <Replay view={{ ...view, you: null }} startAt={Number.isNaN(asked) ? view.shots.length : asked} />;
}
