import type { ComponentType, ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Panel } from "@/components/ui/page";
import { ladderTitle } from "@/engine/ladder";
import { withQuery } from "./_api/address";
import { currentViewer, serverApi } from "./_api/server";
import { lastPlayedLadder, loadLadderPage, ownProfile } from "./_lists/ladder-page";
import { LadderTable } from "./_lists/ladder-table";
import { ReplayList } from "./_lists/replay-list";
import { Greeting, Pitch } from "./_lobby/greeting";
import { LastResult, ownLastResult } from "./_lobby/last-result";
import { Lobby } from "./_lobby/lobby";
import { SampleReview } from "./_lobby/sample-review";
import { restingRows, searchOffers, tiles, waitingRows } from "./lobby-features";

function renderAll(parts: readonly ComponentType[]): ReactNode {
  // biome-ignore lint/suspicious/noArrayIndexKey: the list never changes
  return parts.map((Part, index) => <Part key={index} />);
}

export default async function LobbyPage(): Promise<ReactNode> {
  const api = await serverApi();
  const [viewer, profile, lastResult] = await Promise.all([currentViewer(), ownProfile(), ownLastResult()]);
  const ladder = lastPlayedLadder(profile);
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
          title="Top players"
          aside={
            <Link href={withQuery("/leaderboard", { ladder })} className="link">
              {ladderTitle(ladder)} ladder
            </Link>
          }
        >
          <LadderTable isBrief rows={top.rows} />
        </Panel>
      )}
      {replays.rows.length > 0 && (
        <Panel
          title={player ? "Your last matches" : "Latest matches"}
          aside={
            <Link href={player ? `/player/${player}` : "/replays"} className="link">
              See all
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
      waiting={renderAll(waitingRows)}
      resting={renderAll(restingRows)}
      searchOffers={renderAll(searchOffers)}
      tiles={renderAll(tiles)}
      panels={panels}
    />
  );
}
