import { Check, EyeOff } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useState } from "react";
import { flushSync } from "react-dom";
import { useWords } from "#words";
import { DraftTools } from "@/app/_features/matches/draft-tools";
import type { Draft } from "@/components/placing/draft";
import { startDraft } from "@/components/placing/draft";
import { PlacingBoard } from "@/components/placing/placing-board";
import { Button } from "@/components/ui/button";
import { secureRandom } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import { validateFleet } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import { unwrap } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";
import { isNameless, namesAt } from "./names";
import type { Table } from "./table";

type HidingProps = { table: Table; place: Seat; onDone(fleet: Fleet): void };

function randomDraft(rules: RuleSet): Draft {
  return startDraft(rules, randomFleet(rules, secureRandom()));
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** One player's placing. It is mounted afresh for each, and nothing of it is kept until it is done. */
export function Hiding({ table, place, onDone }: HidingProps): ReactNode {
  const t = useWords();
  const rules = rulesNamed(table.rules);
  const names = namesAt(t, table);
  const isShared = table.level === null;
  const [draft, setDraft] = useState(() => randomDraft(rules));
  const [isCovered, setIsCovered] = useState(isShared);

  // Whoever comes back to the page may be the other player.
  useEffect(() => {
    const cover = (): void => flushSync(() => setIsCovered(isShared));
    const listening = new AbortController();
    document.addEventListener("visibilitychange", cover, { signal: listening.signal });
    addEventListener("pagehide", cover, { signal: listening.signal });
    return () => listening.abort();
  }, [isShared]);

  if (isCovered) {
    return (
      <div className="wrap-anywhere mx-auto grid w-full max-w-md grid-cols-1 content-start gap-4 p-4 pt-[12dvh] text-center">
        <EyeOff size={56} className="justify-self-center text-muted" />
        {/* The focus is not on the button, or a key that is still down from Done would lift the cover. */}
        <h2 ref={takeFocus} tabIndex={-1} className="font-display text-3xl font-semibold outline-none">
          {t("table.passTo", { name: names[place] })}
        </h2>
        <Button tone="main" size="large" onClick={() => setIsCovered(false)}>
          {t("table.iAm", { name: names[place] })}
        </Button>
        <p className="text-lg text-muted">{t("table.noPeeking", { name: names[opponentOf(place)] })}</p>
      </div>
    );
  }

  return (
    <div className="mx-auto grid w-full grid-cols-1 content-start justify-center gap-2 px-2 pb-3 landscape:grid-cols-[min(100dvh-4.5rem,55vw)_minmax(0,20rem)] landscape:grid-rows-[auto_1fr] landscape:gap-x-4 portrait:max-w-[max(19.5rem,100dvh-16.5rem)]">
      <h2 className="wrap-anywhere px-1 font-display text-xl font-semibold landscape:col-start-2">
        {isNameless(table, place) ? t("table.hideYourShipsAlone") : t("table.hideYourShips", { name: names[place] })}
      </h2>
      <div className="landscape:col-start-1 landscape:row-span-2 landscape:row-start-1">
        <PlacingBoard draft={draft} onChange={setDraft} />
      </div>
      <div className="grid grid-cols-1 content-start gap-2">
        <DraftTools isLoaded draft={draft} setDraft={setDraft} shuffle={() => setDraft(randomDraft(rules))}>
          <Button
            tone="main"
            size="large"
            icon={Check}
            onClick={() => onDone(unwrap(validateFleet(rules, draft.placed)))}
          >
            {t("table.done")}
          </Button>
        </DraftTools>
      </div>
    </div>
  );
}
