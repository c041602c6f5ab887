import type { ComponentType, ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentViewer, serverApi } from "@/app/_api/server";
import { loadLadderPage, ownProfile, usualLadder } from "@/app/_features/leaderboards/ladder-page";
import { LadderTable } from "@/app/_features/leaderboards/ladder-table";
import { ReplayList } from "@/app/_features/replays/replay-list";
import { Each } from "@/components/ui/each";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { ladderTitle } from "@/engine/ladder";
import { getWords } from "@/words/react/server";
import { Greeting, Pitch } from "./greeting";
import { LastResult, ownLastResult } from "./last-result";
import { Lobby } from "./lobby";
import { SampleReview } from "./sample-review";

type Panels = readonly ComponentType[];

export type LobbyPanels = {
  /** What waits for the player, the most urgent first. It stands above all else. Each renders any number of `WaitingRow`s. */
  waitingRows: Panels;
  /** Rows that need nothing of the player now, and so stand below the ways to play. */
  restingRows: Panels;
  /** Other things to do. Each renders any number of `Tile`s. */
  tiles: Panels;
  /** What to do instead, for a player whose search has found nobody yet. */
  searchOffers: Panels;
  /** Says who else can be played at once, in place of "Nobody else is online". */
  company: Panels;
  /** Beside the computer's levels. These are client components, which load their data when the chooser opens. */
  programs: Panels;
};

export async function LobbyPage({
  waitingRows,
  restingRows,
  tiles,
  searchOffers,
  company,
  programs,
}: LobbyPanels): Promise<ReactNode> {
  const t = await getWords();
  const api = await serverApi();
  const [viewer, profile, lastResult] = await Promise.all([currentViewer(), ownProfile(), ownLastResult()]);
  const ladder = await usualLadder();
  const player = lastResult ? profile?.username : undefined;
  const [overview, top, replays] = await Promise.all([
    api.lobby.overview(),
    loadLadderPage({ ladder }, { group: "placed" }, 5),
    api.replay.list({ player, limit: 4 }),
  ]);

  const panels = (
    <>
      {top.rows.length > 0 && (
        <Panel
          title={t("lobby.topPlayers")}
          aside={
            <Link href={withQuery("/leaderboard", { ladder })} className="link">
              {t("lobby.ladderLadder", { ladder: ladderTitle(ladder) })}
            </Link>
          }
        >
          <LadderTable isBrief rows={top.rows} />
        </Panel>
      )}
      {replays.rows.length > 0 && (
        <Panel
          title={player ? t("lobby.yourLastMatches") : t("lobby.latestMatches")}
          aside={
            <Link href={player ? `/player/${player}` : "/replays"} className="link">
              {t("lobby.seeAll")}
            </Link>
          }
        >
          <ReplayList replays={replays.rows} username={player} />
        </Panel>
      )}
    </>
  );
  return (
    <Lobby
      initial={overview}
      ratings={profile?.ratings ?? {}}
      heading={
        profile || lastResult ? <Greeting name={profile?.username ?? viewer?.nickname} profile={profile} /> : <Pitch />
      }
      aside={lastResult ? <LastResult result={lastResult} /> : <SampleReview />}
      waiting={<Each of={waitingRows} />}
      resting={<Each of={restingRows} />}
      searchOffers={<Each of={searchOffers} />}
      company={<Each of={company} />}
      programs={<Each of={programs} />}
      tiles={<Each of={tiles} />}
      panels={panels}
    />
  );
}
