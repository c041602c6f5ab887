import type { Metadata } from "next";
import type { ReactNode } from "react";
import { Link } from "@/components/ui/link";
import { Empty, Page } from "@/components/ui/page";
import { param, type RouteProps, withQuery } from "../_api/address";
import { orNotFound, serverApi } from "../_api/server";
import { Pager } from "../_lists/pager";
import { ReplayList } from "../_lists/replay-list";

export const metadata: Metadata = { title: "Replays" };

export default async function ReplaysPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const cursor = param(await searchParams, "cursor");
  const { rows, nextCursor } = await orNotFound((await serverApi()).replay.list({ cursor }));
  return (
    <Page title="Replays" lead="Every finished match, newest first.">
      <div className="card px-2 py-1 sm:px-3">
        {rows.length > 0 ? (
          <ReplayList replays={rows} />
        ) : (
          <Empty>
            No match has finished yet.{" "}
            <Link href="/" className="link text-ink">
              Play one
            </Link>
            , and it will be here.
          </Empty>
        )}
      </div>
      <Pager first={cursor ? "/replays" : null} next={nextCursor && withQuery("/replays", { cursor: nextCursor })} />
    </Page>
  );
}
