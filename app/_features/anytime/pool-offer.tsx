"use client";

import { Anchor } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { withQuery } from "@/app/_api/address";
import { api } from "@/app/_api/client";
import { useAction } from "@/app/_api/use-action";
import { usePolled } from "@/app/_api/use-polled";
import { anytimeInASentence } from "@/app/_features/matches/words";
import { useSearch } from "@/app/_features/search/search-context";
import { Button } from "@/components/ui/button";
import { Fault } from "@/components/ui/fault";
import { usualRules } from "@/engine/rules/rule-set";
import type { AnytimeList } from "@/server/site/api-types";
import { newFleetPath } from "./address";

/** Beside a search: a waiting fleet if there is one, or else putting out your own. Either ends the search. */
export function PoolOffer({ initial }: { initial: AnytimeList }): ReactNode {
  const t = useWords();
  const { status, leave } = useSearch();
  const router = useRouter();
  const { isBusy, fault, run } = useAction();
  const { pool, poolHasRoom, waiting } = usePolled(initial, () => api().anytime.list.query(), 4000);
  if (status.state !== "searching") return null;

  const takeable = status.rules.find((rules) => pool[rules] > 0);
  const hasOneOut = waiting.some((fleet) => fleet.for === "pool" && status.rules.some((name) => name === fleet.rules));
  if (!takeable && !poolHasRoom) return null;
  const path = takeable
    ? withQuery("/fleet/take", { rules: takeable })
    : newFleetPath({ for: "pool", rules: status.rules[0] ?? usualRules });
  return (
    <section className="grid grid-cols-1 items-center gap-x-4 gap-y-2 rounded-card border border-signal/60 bg-signal/10 p-3 sm:grid-cols-[minmax(0,1fr)_auto]">
      <div>
        <h2 className="font-display text-lg font-semibold leading-6">
          {takeable ? t("anytime.poolHasFleet") : hasOneOut ? t("anytime.waitsInPool") : t("anytime.poolPitch")}
        </h2>
        <p className="text-sm">{t.text(anytimeInASentence)}</p>
        <Fault>{fault}</Fault>
      </div>
      <Button
        tone="main"
        icon={Anchor}
        disabled={isBusy}
        onClick={() => run(() => leave().then(() => router.push(path)))}
      >
        {takeable ? t("anytime.takeItOn") : hasOneOut ? t("anytime.putOutAnother") : t("anytime.putOutYourFleet")}
      </Button>
    </section>
  );
}
