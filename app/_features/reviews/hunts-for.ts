import type { Audience } from "@/components/review/audience";
import type { PlayerReview, WeighedReview } from "@/engine/review/review";
import type { Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";
import type { Words } from "@/words/words";

/** Both players' rows of a table, with the reader's own first. */
export function rowsFor(t: Words, { names, you }: Audience): { name: string; seat: Seat }[] {
  return [you ?? 0, opponentOf(you ?? 0)].map((seat) => ({
    name: seat === you ? t("reviews.you") : names[seat],
    seat,
  }));
}

export function huntsFor(
  t: Words,
  { players }: WeighedReview,
  audience: Audience,
): { name: string; player: PlayerReview }[] {
  return rowsFor(t, audience).map(({ name, seat }) => ({ name, player: players[seat] }));
}
