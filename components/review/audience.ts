import type { BySeat, Seat } from "@/engine/rules/seat";

/** Who is being told about a game. `you` is null for someone who did not play in it. */
export type Audience = { names: BySeat<string>; you: Seat | null };

/** One sentence about a player, in three whole forms: for them, for their opponent, and for anyone else. */
type Forms = { you: string; they: string; named(name: string, opponent: string): string };

export function about({ names, you }: Audience, seat: Seat, forms: Forms): string {
  if (you === null) return forms.named(names[seat], names[1 - seat] ?? "");
  return you === seat ? forms.you : forms.they;
}
