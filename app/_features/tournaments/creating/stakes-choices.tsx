import type { ReactNode } from "react";
import { useWords } from "#words";
import { Either } from "@/components/ui/choice";

type Stakes = { ranked: boolean; listed: boolean };

/** Whether it is rated, and who can find it. */
export function StakesChoices({
  ranked,
  listed,
  answer,
}: Stakes & { answer(changes: Partial<Stakes>): void }): ReactNode {
  const t = useWords();
  return (
    <>
      <Either
        legend={t("tournaments.ratings")}
        no={t("tournaments.unranked")}
        yes={t("tournaments.rankedMembersOnly")}
        value={ranked}
        onChange={(value) => answer({ ranked: value })}
      />
      <Either
        legend={t("tournaments.whoCanFindIt")}
        no={t("tournaments.byItsLink")}
        yes={t("tournaments.listedForAll")}
        value={listed}
        onChange={(value) => answer({ listed: value })}
      />
    </>
  );
}
