// A player's results so far, added up as they come, so that an arena's standings never need its old pairings.

/** A bye is no result. `arenaPoints` means something only in an arena. */
export type Tally = { wins: number; losses: number; winsInRow: number; arenaPoints: number };

export const emptyTally: Tally = { wins: 0, losses: 0, winsInRow: 0, arenaPoints: 0 };

/** In an arena a win is 2, or 4 after two wins in a row. */
export function withResult({ wins, losses, winsInRow, arenaPoints }: Tally, hasWon: boolean): Tally {
  if (!hasWon) return { wins, losses: losses + 1, winsInRow: 0, arenaPoints };
  return { wins: wins + 1, losses, winsInRow: winsInRow + 1, arenaPoints: arenaPoints + (winsInRow >= 2 ? 4 : 2) };
}

/** What each of a player's results scored in an arena. */
export function arenaScores(wins: readonly boolean[]): number[] {
  let tally = emptyTally;
  return wins.map((hasWon) => {
    const before = tally.arenaPoints;
    tally = withResult(tally, hasWon);
    return tally.arenaPoints - before;
  });
}
