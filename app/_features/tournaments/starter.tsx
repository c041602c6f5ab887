import type { ReactNode } from "react";
import type { Starter, WayOnProps } from "@/app/_features/play/panels";
import { ConfirmButton } from "@/app/_shell/confirm-button";
import { useOnDemand } from "@/app/_shell/use-on-demand";

const load = (): Promise<typeof import("./after-match")> => import("./after-match");

/** Most matches are in no tournament, so the match page loads this part only when it is shown. */
function BackToTournament({ view }: WayOnProps): ReactNode {
  const loaded = useOnDemand(load, true);
  return loaded && <loaded.AfterMatch view={view} />;
}

function Forfeit({ leave }: { leave(): Promise<void> }): ReactNode {
  return (
    <ConfirmButton
      tone="quiet"
      className="shrink-0"
      question="Forfeit this pairing?"
      consequence="It counts as a loss in the tournament. No rating changes."
      yes="Yes, forfeit"
      onConfirm={leave}
    >
      Forfeit
    </ConfirmButton>
  );
}

export const tournamentStarter: Starter = {
  afterResult: [BackToTournament],
  afterCallOff: [BackToTournament],
  whyAnnulled: "The organiser has decided this pairing.",
  Leave: Forfeit,
};
