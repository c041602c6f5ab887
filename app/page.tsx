import type { ReactNode } from "react";
import { CodeReminder } from "@/app/_account/code-reminder";
import { Link } from "@/components/ui/link";
import { Empty, Panel } from "@/components/ui/page";
import { ladderTitle } from "@/engine/ladder";
import { withQuery } from "./_api/address";
import { currentViewer, serverApi } from "./_api/server";
import { lastPlayedLadder, loadLadderPage, ownProfile } from "./_lists/ladder-page";
import { LadderTable } from "./_lists/ladder-table";
import { ReplayList } from "./_lists/replay-list";
import { Lobby } from "./_lobby/lobby";

export default async function LobbyPage(): Promise<ReactNode> {
  const api = await serverApi();
  const profile = await ownProfile();
  const ladder = lastPlayedLadder(profile);
  const viewer = await currentViewer();
  const [overview, top, replays, resumable, lastResult] = await Promise.all([
    api.lobby.overview(),
    loadLadderPage({ ladder }, { group: "placed" }, 5),
    api.replay.list({ player: profile?.username, limit: 4 }),
    viewer && api.lobby.resumable(),
    viewer && api.lobby.lastResult(),
  ]);

  return (
    <Lobby initial={overview} ratings={profile?.ratings ?? {}} resumable={resumable} lastResult={lastResult}>
      <CodeReminder />
      <Panel
        title="Top players"
        aside={
          <Link href={withQuery("/leaderboard", { ladder })} className="link">
            {ladderTitle(ladder)} ladder
          </Link>
        }
      >
        {top.rows.length > 0 ? <LadderTable isBrief rows={top.rows} /> : <Empty>One ranked match puts you here.</Empty>}
      </Panel>
      <Panel
        title={profile ? "Your last matches" : "Latest matches"}
        aside={
          <Link href={profile ? `/player/${profile.username}` : "/replays"} className="link">
            See all
          </Link>
        }
      >
        {replays.rows.length > 0 ? (
          <ReplayList replays={replays.rows} username={profile?.username} />
        ) : (
          <Empty>Finish a match, and its replay will be here.</Empty>
        )}
      </Panel>
    </Lobby>
  );
}
