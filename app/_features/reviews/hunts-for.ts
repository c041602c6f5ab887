import type { Audience } from "@/components/review/audience";
import type { PlayerReview, Review } from "@/engine/review/review";
import { opponentOf } from "@/engine/rules/seat";
import type { Words } from "@/words/words";

/** Both players' hunts for a table, with the reader's own first. */
export function huntsFor(
  t: Words,
  { players }: Review,
  { names, you }: Audience,
): { name: string; player: PlayerReview }[] {
  return [you ?? 0, opponentOf(you ?? 0)].map((seat) => ({
    name: seat === you ? t("reviews.you") : names[seat],
    player: players[seat],
  }));
}
