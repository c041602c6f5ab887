import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { siteOrigin } from "@/app/_api/server";
import { loadMatch } from "@/app/_features/matches/load-match";
import { matchTitle, termsOf } from "@/app/_features/matches/words";
import { loadGame } from "@/app/_features/reviews/load-game";
import { Replay } from "@/app/_features/reviews/replay";
import { endingOf } from "@/app/_features/reviews/words";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { counted } from "@/components/ui/words";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const view = await loadMatch((await params).id);
  const title = `Replay: ${matchTitle(view)}`;
  if (view.phase !== "finished") return { title };
  const description = `${endingOf((await loadGame(view.id)).game)} after ${counted(view.shots.length, "shot")}. ${termsOf(view)}.`;
  const images = [{ url: `/replay/${view.id}/preview.png`, width: 1200, height: 630, alt: "The final boards" }];
  return {
    title,
    description,
    robots: view.unlisted ? { index: false } : undefined,
    metadataBase: await siteOrigin(),
    openGraph: { title, description, images },
    twitter: { card: "summary_large_image" },
  };
}

export default async function ReplayPage({ params }: Props): Promise<ReactNode> {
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
  const match = { id: view.id, players: view.players, terms: termsOf(view), endedAt: view.endedAt };
  return <Replay key={view.id} {...(await loadGame(view.id))} match={match} />;
}
