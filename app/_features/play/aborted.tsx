"use client";

import type { ReactNode } from "react";
import { useWords } from "#words";
import { useAction } from "@/app/_api/use-action";
import { LobbyLink } from "@/app/_shell/lobby-link";
import { DeadEnd } from "@/components/ui/dead-end";
import { Each } from "@/components/ui/each";
import { Fault } from "@/components/ui/fault";
import type { EndingProps, WaysOn } from "./panels";
import { usePanels } from "./panels";
import { abortCauseOf } from "./words";

export function Aborted({ view, justNow, afterCallOff, JustCalledOff }: EndingProps & WaysOn): ReactNode {
  const t = useWords();
  const { whyAnnulled } = usePanels(view);
  const action = useAction();
  const text = (
    <>
      {abortCauseOf(t, view, whyAnnulled)} {t("play.noRatingHasChanged")}{" "}
      {justNow && JustCalledOff && <JustCalledOff view={view} action={action} />}
    </>
  );
  return (
    <DeadEnd title={t("play.matchCalledOff")} text={text}>
      {afterCallOff ? <Each of={afterCallOff} view={view} action={action} /> : <LobbyLink />}
      <Fault>{action.fault}</Fault>
    </DeadEnd>
  );
}
