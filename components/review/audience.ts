import type { BySeat, Seat } from "@/engine/rules/seat";
import { opponentOf } from "@/engine/rules/seat";

/** Who is being told about a game. `you` is null for someone who did not play in it. */
export type Audience = { names: BySeat<string>; you: Seat | null };

/** The values of a message about one player, which has a whole sentence each for them, their opponent and anyone else. */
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
