import type { BySeat, Seat } from "../rules/seat";

/** Who is being told about a game. `you` is null for someone who did not play in it. */
export type Audience = { names: BySeat<string>; you: Seat | null };

/** The words for one player. A name keeps its letter case at the start of a sentence. */
export type Voice = { who: string; Who: string; whose: string; Whose: string; was: string };

/** A player hears "you" and "they", and anyone else the names. */
export function voiceOf({ names, you }: Audience, seat: Seat): Voice {
  if (seat === you) return { who: "you", Who: "You", whose: "your", Whose: "Your", was: "were" };
  if (you !== null) return { who: "they", Who: "They", whose: "their", Whose: "Their", was: "were" };
  const name = names[seat];
  return { who: name, Who: name, whose: `${name}’s`, Whose: `${name}’s`, was: "was" };
}
