import { termsOf, whyCapped } from "@/app/_features/matches/words";
import type { Offer } from "@/server/site/api-types";
import type { Words } from "@/words/words";

export function termsOfOffer(t: Words, { ranked, capped, rules, clock }: Offer): string {
  if (capped) return t.text(whyCapped);
  return `${termsOf(t, { rules, ranked })} · ${t(`invitations.clockName.${clock}`)}`;
}
