import type { ReactNode } from "react";
import type { CallOff, NextStepProps } from "@/app/_features/play/panels";
import { useOnDemand } from "@/app/_shell/use-on-demand";

const load = (): Promise<typeof import("./after-match")> => import("./after-match");

/** Most matches are in no tournament, so the match page loads this part only when it is shown. */
export function BackToTournament({ view }: NextStepProps): ReactNode {
  const loaded = useOnDemand(load, true);
  return loaded && <loaded.AfterMatch view={view} />;
}

export const tournamentCallOff: CallOff = {
  afterCallOff: [BackToTournament],
};
