import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import type { RouteProps } from "@/app/_api/address";
import { param, withQuery } from "@/app/_api/address";
import { currentViewer, orNotFound, serverApi, valueOrRefusal } from "@/app/_api/server";
import { ButtonLink } from "@/components/ui/button";
import { Link } from "@/components/ui/link";
import { Empty, Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import { getWords } from "@/words/react/server";
import type { Filters } from "./address";
import { filtersIn, replaysPath } from "./address";
import { BestOfWeek } from "./best";
import { FilterBar, QuickFilters } from "./filters";
import { AllLive, LiveOnTop } from "./live-list";
import { NoReplays } from "./no-replays";
import { ReplayList } from "./replay-list";

/** Live matches on top, then the week's best, then the list. With a filter, it is the list alone. */
export async function ReplaysPage({ searchParams }: RouteProps): Promise<ReactNode> {
  const t = await getWords();
  const query = await searchParams;
  const [filters, cursor] = [filtersIn(query), param(query, "cursor")];
  const bots = filters.against === "bots";
  const api = await serverApi();
  const importLink = (
    <Link href="/review" className="link py-1 text-sm text-muted">
      {t("replays.importLink")}
    </Link>
  );
  return (
    <Page isCompact title={t("replays.replays")} actions={importLink}>
      {param(query, "live") ? (
        <AllLive initial={await orNotFound(api.lobby.live({ cursor, bots }))} cursor={cursor} bots={bots} />
      ) : (
        <Finished filters={filters} cursor={cursor} />
      )}
    </Page>
  );
}

async function Finished({ filters, cursor }: { filters: Filters; cursor: string | undefined }): Promise<ReactNode> {
  const t = await getWords();
  const [api, viewer] = [await serverApi(), await currentViewer()];
  if (filters.bookmarked && viewer?.kind !== "member") redirect(withQuery("/signin", { next: replaysPath(filters) }));
  if (filters.opponent && !filters.player && viewer?.username)
    redirect(replaysPath({ ...filters, player: viewer.username }));
  const { against, ...others } = filters;
  const hasLive = !cursor && !Object.values(others).some(Boolean) && against !== "computer";
  const isFront = hasLive && !against;
  const [[page, refusal], live, best] = await Promise.all([
    valueOrRefusal(api.replay.list({ ...filters, cursor })),
    hasLive && api.lobby.live({ bots: against === "bots" }),
    isFront ? api.replay.best() : [],
  ]);

  // The name as it is written today, which may be another than the one that was asked for.
  const player = page && filters.player ? await api.player.currentName({ username: filters.player }) : undefined;
  if (player && player.toLowerCase() !== filters.player?.toLowerCase())
    redirect(replaysPath({ ...filters, player }, cursor));

  const list = (
    <div className="card px-2 py-1 sm:px-3">
      {page?.rows.length ? (
        <ReplayList replays={page.rows} username={player} />
      ) : isFront ? (
        <div className="grid justify-items-center pb-6">
          <Empty>{t("replays.noneYet")}</Empty>
          <ButtonLink tone="main" href="/replay/example">
            {t("replays.openTheExampleMatch")}
          </ButtonLink>
        </div>
      ) : (
        <NoReplays filters={filters} refusal={refusal} />
      )}
    </div>
  );
  return (
    <>
      {live && <LiveOnTop key={against} initial={live} bots={against === "bots"} />}
      <BestOfWeek best={best} />
      {/* Above the form that it opens, which fills a phone. */}
      {refusal && list}
      {isFront && page?.rows.length === 0 && viewer?.kind !== "member" ? null : (
        <div className="grid grid-cols-1 gap-2">
          <FilterBar filters={filters} isAtFault={refusal !== null} />
          <QuickFilters filters={filters} own={viewer?.username ?? null} />
        </div>
      )}
      {!refusal && list}
      <Pager
        first={cursor ? replaysPath(filters) : null}
        next={page?.nextCursor ? replaysPath(filters, page.nextCursor) : null}
      />
    </>
  );
}
