import type { Pair, Pairing } from "./event";

/** How many more times a player has fired first than second. */
export function firstShotLead(player: number, history: readonly Pairing[]): number {
  return history.reduce(
    (lead, { players: [first, second] }) => (second === null ? lead : lead + (first === player ? 1 : -1)),
    0,
  );
}

/** Whoever has had fewer first shots gets this one, and of equals, whoever went without last time. */
export function withFirstShot([one, other]: Pair, historyOf: (player: number) => Pairing[]): Pair {
  if (other === null) return [one, null];
  const gapOver = (last: number): number =>
    firstShotLead(one, historyOf(one).slice(-last)) - firstShotLead(other, historyOf(other).slice(-last));
  return (gapOver(Number.POSITIVE_INFINITY) || gapOver(1)) > 0 ? [other, one] : [one, other];
}
