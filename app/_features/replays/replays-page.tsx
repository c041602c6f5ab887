import { Upload } from "lucide-react";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { param, type RouteProps, withQuery } from "@/app/_api/address";
import { orNull, serverApi } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { Empty, Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { getWords } from "@/words/react/server";
import { FilterBar, filtersIn } from "./filters";
import { NoReplays } from "./no-replays";
import { ReplayList } from "./replay-list";
import { WatchTabs } from "./watch-tabs";

export async function ReplaysPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  const filters = filtersIn(query);
  const cursor = param(query, "cursor");
  const api = await serverApi();
  const player = filters.player && (await orNull(api.player.get({ username: filters.player })))?.username;
  const wasRenamed = player && player.toLowerCase() !== filters.player?.toLowerCase();
  if (wasRenamed) redirect(withQuery("/replays", { ...filters, player, cursor }));
  const page = await orNull(api.replay.list({ ...filters, cursor }));
  const isNewSite = page?.rows.length === 0 && !cursor && !Object.values(filters).some(Boolean);

  return (
    <Page
      title={t("replays.replays")}
      lead={t("replays.lead")}
      actions={
        <ButtonLink icon={Upload} href="/review">
          {t("replays.importLink")}
        </ButtonLink>
      }
    >
      <WatchTabs current="/replays" />
      {!isNewSite && <FilterBar filters={filters} />}
      <div className="card px-2 py-1 sm:px-3">
        {isNewSite ? (
          <div className="grid justify-items-center pb-6">
            <Empty>{t("replays.noneYet")}</Empty>
            <ButtonLink tone="main" href="/replay/example">
              {t("replays.openTheExampleMatch")}
            </ButtonLink>
          </div>
        ) : page?.rows.length ? (
          <ReplayList replays={page.rows} username={filters.player} />
        ) : (
          <NoReplays filters={filters} wasRefused={!page} />
        )}
      </div>
      <Pager
        first={cursor ? withQuery("/replays", filters) : null}
        next={page?.nextCursor ? withQuery("/replays", { ...filters, cursor: page.nextCursor }) : null}
      />
    </Page>
  );
}
