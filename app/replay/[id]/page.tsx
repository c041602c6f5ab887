import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { param, withQuery } from "@/app/_api/address";
import { loadMatch } from "@/app/_features/matches/load-match";
import { matchTitle, termsOf } from "@/app/_features/matches/words";
import { withPreview } from "@/app/_features/pictures/picture";
import { BookmarkThis } from "@/app/_features/replays/on-replay";
import { loadGame } from "@/app/_features/reviews/load-game";
import { shotIn } from "@/app/_features/reviews/picture-routes";
import { Replay } from "@/app/_features/reviews/replay";
import { pageAt } from "@/app/_shell/route";
import { ButtonLink } from "@/components/ui/button";
import { DeadEnd } from "@/components/ui/dead-end";
import { hasPar } from "@/engine/ledger/has-par";
import { rulesNamed } from "@/engine/rules/rule-set";
import { getWords } from "@/words/react/server";

type Props = RouteProps<{ id: string }>;

/** It gives no result away, since whoever follows the link starts at the first shot. */
export async function generateMetadata({ params, searchParams }: Props): Promise<Metadata> {
  const t = await getWords();
  const view = await loadMatch((await params).id);
  const title = t("reviews.replayMatch", { match: matchTitle(t, view) });
  if (view.phase !== "finished") return { title };
  const shot = shotIn(param(await searchParams, "shot"), view);
  const picture = withQuery(`/replay/${view.id}/preview.png`, { shot: shot?.toString() });
  const preview = await withPreview(
    title,
    t(hasPar(rulesNamed(view.rules)) ? "reviews.description" : "reviews.descriptionWithNoPar", {
      terms: termsOf(t, view),
    }),
    picture,
  );
  return { ...preview, robots: view.unlisted ? { index: false } : undefined };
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
  return (
    <Replay key={view.id} {...(await loadGame(view.id))} match={match}>
      <BookmarkThis id={view.id} />
    </Replay>
  );
}

export default pageAt("/replay/[id]", ReplayPage);
