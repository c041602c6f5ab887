"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { usePolled } from "@/app/_api/use-polled";
import { LiveMatches } from "@/app/_features/matches/live-matches";
import { Link } from "@/components/ui/link";
import { Empty } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { LiveSummary } from "@/server/site/api-types";

type LiveListProps = {
  initial: { rows: readonly LiveSummary[]; nextCursor: string | null };
  cursor: string | undefined;
  bots: boolean;
};

export function LiveList({ initial, cursor, bots }: LiveListProps): ReactNode {
  const t = useWords();
  const { rows, nextCursor } = usePolled(initial, () => api().lobby.live.query({ cursor, bots }), 3000);
  const address = (from?: string): string => withQuery("/watch", { bots: bots ? "1" : null, cursor: from });
  return (
    <>
      <div className="card p-2 sm:p-3">
        {rows.length > 0 ? (
          <LiveMatches live={rows} />
        ) : (
          <Empty>
            {cursor ? t("replays.pageHasEnded") : bots ? t("replays.noBotPlaying") : t("replays.nobodyPlaying")}{" "}
            {t.rich("replays.startOrExample", {
              link: (inside) => (
                <Link href="/" className="link text-ink">
                  {inside}
                </Link>
              ),
              otherLink: (inside) => (
                <Link href="/replay/example" className="link text-ink">
                  {inside}
                </Link>
              ),
            })}
          </Empty>
        )}
      </div>
      <Pager first={cursor ? address() : null} next={nextCursor && address(nextCursor)} />
    </>
  );
}
