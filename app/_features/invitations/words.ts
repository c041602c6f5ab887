import { whyCapped } from "@/app/_features/matches/words";
import { ruleSets } from "@/engine/rules/rule-set";
import type { Offer } from "@/server/site/api-types";

export function termsOfOffer({ ranked, capped, rules, clock }: Offer): string {
  if (capped) return whyCapped;
  return `${ranked ? "Ranked" : "Unranked"} · ${ruleSets[rules].title} · ${clock} clock`;
}
