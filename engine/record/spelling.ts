import { closest, distance } from "fastest-levenshtein";

/** The known word that this one is, or is a slip of the keyboard from. A short word must be exact. */
export function meantWord<Word extends string>(typed: string, known: readonly Word[]): Word | undefined {
  const word = typed.toLowerCase();
  const nearest = closest(word, known) as Word;
  const slips = word.length >= 7 ? 2 : word.length >= 4 ? 1 : 0;
  return distance(word, nearest) <= slips ? nearest : undefined;
}
