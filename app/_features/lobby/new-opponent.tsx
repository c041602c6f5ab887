import { Search } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useWords } from "#words";
import { isOpenToViewer, useRematchOffer } from "@/app/_features/invitations/rematch";
import type { NextStepProps } from "@/app/_features/play/panels";
import { useSearch } from "@/app/_features/search/search-context";
import { rulesAfter } from "@/app/_shell/preferences";
import { usePreferences } from "@/app/_shell/preferences-context";
import { Button } from "@/components/ui/button";

export function NewOpponent({ view, action }: NextStepProps): ReactNode {
  const t = useWords();
  const router = useRouter();
  const { join } = useSearch();
  const [preferences] = usePreferences();
  const isOffered = isOpenToViewer(useRematchOffer(view.id));
  if (isOffered || view.you === null || view.players[view.you].kind !== "member") return null;

  async function search(): Promise<void> {
    const status = await join({ rules: rulesAfter(preferences, view.rules), newOpponent: true });
    // If a match was found at once, the search has already led there.
    if (status.state === "searching") router.push("/");
  }
  return (
    <Button icon={Search} onClick={() => action.run(search)}>
      {t("lobby.newOpponent")}
    </Button>
  );
}
