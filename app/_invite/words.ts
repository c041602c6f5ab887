import { ruleSets } from "@/engine/rules/rule-set";
import type { Offer } from "@/server/api/types";

export function termsOfOffer({ ranked, rules, clock }: Offer): string {
  return `${ranked ? "Ranked" : "Unranked"} · ${ruleSets[rules].title} · ${clock} clock`;
}
