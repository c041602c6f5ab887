import type { ReactNode } from "react";
import { describeControl, whyCapped } from "@/app/_features/matches/words";
import { ruleSets } from "@/engine/rules/rule-set";
import type { Offer } from "@/server/site/api-types";

export function Terms({ offer }: { offer: Offer }): ReactNode {
  const { title, summary } = ruleSets[offer.rules];
  const terms = {
    Rules: `${title}. ${summary}`,
    Clock: describeControl(offer.control),
    Stakes: offer.capped ? whyCapped : offer.ranked ? `Ranked, on the ${title} ladder.` : "Unranked.",
  };
  return (
    <dl className="grid grid-cols-[auto_minmax(0,1fr)] items-baseline gap-x-4 gap-y-2 text-sm">
      {Object.entries(terms).map(([name, text]) => (
        <div key={name} className="contents">
          <dt className="caption">{name}</dt>
          <dd>{text}</dd>
        </div>
      ))}
    </dl>
  );
}
