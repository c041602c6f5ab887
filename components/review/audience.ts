import type { BySeat, Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";

/** Who is being told about a game. `you` is null for someone who did not play in it. */
export type Audience = { names: BySeat<string>; you: Seat | null };

/** The values for a message about `seat`. `who` picks the sentence for that player, their opponent or a spectator. */
export function about(
  { names, you }: Audience,
  seat: Seat,
): { who: "you" | "they" | "named"; name: string; opponent: string } {
  return {
    who: you === null ? "named" : you === seat ? "you" : "they",
    name: names[seat],
    opponent: names[opponentOf(seat)],
  };
}
