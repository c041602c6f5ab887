import type { Metadata } from "next";
import { cache, type ReactNode } from "react";
import { param, type RouteProps, withQuery } from "@/app/_api/address";
import { currentViewer, orNotFound, serverApi } from "@/app/_api/server";
import { BlockButton } from "@/app/_invite/block-button";
import { Pager } from "@/app/_lists/pager";
import { ReplayList } from "@/app/_lists/replay-list";
import { Empty, Page, Panel } from "@/components/ui/page";
import { longDate } from "@/components/ui/words";
import { ladders } from "@/engine/ladder";
import type { Profile } from "@/server/api/types";
import { InviteButton } from "./invite-button";
import { RatingCard } from "./rating-card";

type Props = RouteProps<{ name: string }>;

const loadProfile = cache(
  async (username: string): Promise<Profile> => orNotFound((await serverApi()).player.get({ username })),
);

export async function generateMetadata({ params }: Props): Promise<Metadata> {
  return { title: (await loadProfile((await params).name)).username };
}

export default async function PlayerPage({ params, searchParams }: Props): Promise<ReactNode> {
  const { username, joinedAt, ratings } = await loadProfile((await params).name);
  const cursor = param(await searchParams, "cursor");
  const { rows, nextCursor } = await orNotFound((await serverApi()).replay.list({ player: username, cursor }));
  const viewer = await currentViewer();
  const isAnother = viewer?.kind === "member" && viewer.username !== username;
  const isBlocked = isAnother && (await (await serverApi()).player.blocked()).includes(username);
  const path = `/player/${username}`;

  return (
    <Page
      title={username}
      lead={`Joined ${longDate(joinedAt)}`}
      actions={
        isAnother && (
          <>
            <InviteButton username={username} />
            <BlockButton username={username} startsBlocked={isBlocked} />
          </>
        )
      }
    >
      <div className="grid grid-cols-2 gap-3 empty:hidden md:grid-cols-4">
        {ladders.map((ladder) => {
          const standing = ratings[ladder];
          return standing && <RatingCard key={ladder} ladder={ladder} standing={standing} />;
        })}
      </div>
      <Panel title="Matches">
        {rows.length > 0 ? (
          <ReplayList replays={rows} username={username} />
        ) : (
          <Empty>No finished matches yet. A rating appears with the first ranked one.</Empty>
        )}
      </Panel>
      <Pager first={cursor ? path : null} next={nextCursor && withQuery(path, { cursor: nextCursor })} />
    </Page>
  );
}
