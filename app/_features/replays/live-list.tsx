"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import { LiveMatches } from "@/app/_features/matches/live-matches";
import { Link } from "@/components/ui/link";
import { Empty, Panel } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { LiveSummary } from "@/server/site/api-types";

type LivePage = { rows: readonly LiveSummary[]; nextCursor: string | null };
type LiveListProps = { initial: LivePage; bots: boolean };

const shownOnTop = 3;

function livePath(bots: boolean, cursor?: string): string {
  return withQuery("/replays", { live: "all", against: bots ? "bots" : null, cursor });
}

function useLive({ initial, bots }: LiveListProps, cursor?: string): LivePage {
  return usePolled(initial, () => api().lobby.live.query({ cursor, bots }), 3000);
}

/** The highest rated, when there are any. */
export function LiveOnTop(props: LiveListProps): ReactNode {
  const t = useWords();
  const { rows } = useLive(props);
  if (rows.length === 0) return null;
  const more = rows.length > shownOnTop && (
    <Link href={livePath(props.bots)} className="link">
      {t("replays.allLive")}
    </Link>
  );
  return (
    <Panel title={t("replays.liveNow")} aside={more}>
      <LiveMatches isStrip live={rows.slice(0, shownOnTop)} />
    </Panel>
  );
}

export function AllLive({ cursor, ...props }: LiveListProps & { cursor: string | undefined }): ReactNode {
  const t = useWords();
  const { rows, nextCursor } = useLive(props, cursor);
  const back = (
    <Link href="/replays" className="link">
      {t("replays.showAllMatches")}
    </Link>
  );
  return (
    <>
      <Panel title={t("replays.liveNow")} aside={back}>
        {rows.length > 0 ? (
          <LiveMatches live={rows} />
        ) : (
          <Empty>
            {cursor ? t("replays.pageHasEnded") : props.bots ? t("replays.noBotPlaying") : t("replays.nobodyPlaying")}
          </Empty>
        )}
      </Panel>
      <Pager first={cursor ? livePath(props.bots) : null} next={nextCursor && livePath(props.bots, nextCursor)} />
    </>
  );
}
