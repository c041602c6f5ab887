import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { siteOrigin } from "@/app/_api/server";
import { loadMatch } from "@/app/_features/matches/load-match";
import { matchTitle, termsOf } from "@/app/_features/matches/words";
import { loadGame } from "@/app/_features/reviews/load-game";
import { Replay } from "@/app/_features/reviews/replay";
import { endingOf } from "@/app/_features/reviews/words";
import { pageAt } from "@/app/_shell/route";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { getWords } from "@/words/react/server";

type Props = RouteProps<{ id: string }>;

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  const t = await getWords();
  const view = await loadMatch((await params).id);
  const title = t("reviews.replayMatch", { match: matchTitle(t, view) });
  if (view.phase !== "finished") return { title };
  const description = t("reviews.endingAfterShotsTerms", {
    ending: endingOf(t, (await loadGame(view.id)).game),
    shots: view.shots.length,
    terms: termsOf(t, view),
  });
  const images = [
    { url: `/replay/${view.id}/preview.png`, width: 1200, height: 630, alt: t("reviews.theFinalBoards") },
  ];
  return {
    title,
    description,
    robots: view.unlisted ? { index: false } : undefined,
    metadataBase: await siteOrigin(),
    openGraph: { title, description, images },
    twitter: { card: "summary_large_image" },
  };
}

async function ReplayPage({ params }: Props): Promise<ReactNode> {
  const t = await getWords();
  const view = await loadMatch((await params).id);
  if (view.phase === "aborted") {
    return (
      <DeadEnd title={t("reviews.nothingToReplay")} text={t("reviews.calledOff")}>
        <ButtonLink tone="main" href="/replays">
          {t("reviews.browseReplays")}
        </ButtonLink>
      </DeadEnd>
    );
  }
  if (view.phase !== "finished") {
    return (
      <DeadEnd title={t("reviews.stillBeingPlayed")} text={t("reviews.notFinished")}>
        <ButtonLink tone="main" href={`/match/${view.id}`}>
          {t("reviews.goToTheMatch")}
        </ButtonLink>
      </DeadEnd>
    );
  }
  const match = { id: view.id, players: view.players, terms: termsOf(t, view), endedAt: view.endedAt };
  return <Replay key={view.id} {...(await loadGame(view.id))} match={match} />;
}

export default pageAt("/replay/[id]", ReplayPage);
