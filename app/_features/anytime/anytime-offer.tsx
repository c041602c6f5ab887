import type { ReactNode } from "react";
import { withQuery } from "@/app/_api/address";
import { currentViewer, serverApi } from "@/app/_api/server";
import { Link } from "@/components/ui/link";
import { rankedRules } from "@/engine/ladder";
import { rulesTitle } from "@/engine/rules/names";
import { getWords } from "@/words/react/server";
import { loadAnytimeList } from "./load-list";
import { PoolOffer } from "./pool-offer";

export async function AnytimeOffer(): Promise<ReactNode> {
  const list = await loadAnytimeList();
  return list && <PoolOffer initial={list} />;
}

/** Under the lobby's buttons. A visitor is told too, and signs up on the way. */
export async function FleetWaiting(): Promise<ReactNode> {
  const t = await getWords();
  const list = (await currentViewer())?.kind === "member" ? await loadAnytimeList() : null;
  const pool = list?.pool ?? (await (await serverApi()).anytime.pool());
  const rules = rankedRules.find((name) => pool[name] > 0);
  if (!rules) return null;
  return (
    <p className="flex items-baseline gap-2">
      <span className="size-2 shrink-0 rounded-full bg-signal" />
      <span>
        {t.rich("anytime.rankedFleetWaits", {
          rules: rulesTitle(rules),
          strong: (inside) => <strong className="font-semibold">{inside}</strong>,
          link: (inside) => (
            <Link href={withQuery("/fleet/take", { rules })} className="link">
              {inside}
            </Link>
          ),
        })}
      </span>
    </p>
  );
}
