import type { Audience } from "@/components/review/audience";
import type { PlayerReview, Review } from "@/engine/review/review";
import { opponentOf } from "@/engine/rules/seat";

/** Both players' hunts for a table, with the reader's own first. */
export function huntsFor({ players }: Review, { names, you }: Audience): { name: string; player: PlayerReview }[] {
  return [you ?? 0, opponentOf(you ?? 0)].map((seat) => ({
    name: seat === you ? "You" : names[seat],
    player: players[seat],
  }));
}
