import type { ReactNode } from "react";
import type { CallOff, NextStepProps } from "@/app/_features/play/panels";
import type { LatePart } from "@/app/_shell/late-part";
import { withMessages } from "@/app/_shell/late-part";
import { useOnDemand } from "@/app/_shell/use-on-demand";
import { WordsProvider } from "@/words/react/client";

const load = (): Promise<LatePart<typeof import("./after-match.late")>> =>
  withMessages("after-match", import("./after-match.late"));

/** Most matches are in no tournament, so the match page loads this part only when it is shown. */
export function BackToTournament({ view }: Pick<NextStepProps, "view">): ReactNode {
  const loaded = useOnDemand(load, true);
  return (
    loaded && (
      <WordsProvider {...loaded.words}>
        <loaded.AfterMatch view={view} />
      </WordsProvider>
    )
  );
}

export const tournamentCallOff: CallOff = {
  afterCallOff: [BackToTournament],
};
