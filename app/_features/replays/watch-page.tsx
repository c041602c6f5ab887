import type { ReactNode } from "react";
import { param, type RouteProps } from "@/app/_api/address";
import { orNotFound, serverApi } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { Page, Panel } from "@/components/ui/page";
import { getWords } from "@/words/react/server";
import { LiveList } from "./live-list";
import { ReplayList } from "./replay-list";
import { WatchTabs } from "./watch-tabs";

export async function WatchPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  const [cursor, bots] = [param(query, "cursor"), param(query, "bots") === "1"];
  const api = await serverApi();
  const [live, replays] = await Promise.all([
    orNotFound(api.lobby.live({ cursor, bots })),
    api.replay.list({ limit: 5, against: bots ? "bots" : undefined }),
  ]);
  return (
    <Page title={t("replays.liveMatches")} lead={t("replays.watchLead")}>
      <WatchTabs current={bots ? "/watch?bots=1" : "/watch"} />
      <LiveList key={String(bots)} initial={live} cursor={cursor} bots={bots} />
      {replays.rows.length > 0 && (
        <Panel
          title={t("replays.latestMatches")}
          aside={
            <Link href={bots ? "/replays?against=bots" : "/replays"} className="link">
              {t("replays.seeAll")}
            </Link>
          }
        >
          <ReplayList replays={replays.rows} />
        </Panel>
      )}
    </Page>
  );
}
