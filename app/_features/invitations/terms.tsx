import type { ReactNode } from "react";
import { useWords } from "#words";
import { describeControl, whyCapped } from "@/app/_features/matches/words";
import { rulesSummary, rulesTitle } from "@/engine/rules/names";
import { isPreset } from "@/engine/rules/rule-set";
import type { Offer } from "@/server/site/api-types";

export function Terms({ offer }: { offer: Offer }): ReactNode {
  const t = useWords();
  const rules = t.text(rulesTitle(offer.rules));
  const terms = [
    [t("invitations.rules"), `${isPreset(offer.rules) ? `${rules}. ` : ""}${t.text(rulesSummary(offer.rules))}`],
    [t("invitations.clock"), describeControl(t, offer.control)],
    [
      t("invitations.stakes"),
      offer.capped
        ? t.text(whyCapped)
        : offer.ranked
          ? t("invitations.rankedOnLadder", { rules })
          : t("invitations.unranked"),
    ],
  ];
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 gap-y-2 text-sm">
      {terms.map(([name, text]) => (
        <div key={name} className="contents">
          <dt className="caption">{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
