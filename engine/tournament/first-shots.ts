import type { Pair, Pairing } from "./formats";

/** How many more times a player has fired first than second: in all, and in their last pairing alone. */
export type FirstShots = { lead: number; lastLead: number };

/** 1 if the player fires first in this pair, -1 if second, and 0 for a bye. */
export function leadIn([first, second]: Pair, player: number): number {
  if (second === null) return 0;
  return first === player ? 1 : -1;
}

export function firstShotsIn(player: number, history: readonly Pairing[]): FirstShots {
  const leads = history.map(({ players }) => leadIn(players, player));
  return { lead: leads.reduce((sum, lead) => sum + lead, 0), lastLead: leads.at(-1) ?? 0 };
}

/** Whoever has had fewer first shots gets this one, and of equals, whoever went without last time. */
export function withFirstShot([one, other]: Pair, firstShotsOf: (player: number) => FirstShots): Pair {
  if (other === null) return [one, null];
  const [ones, others] = [firstShotsOf(one), firstShotsOf(other)];
  return (ones.lead - others.lead || ones.lastLead - others.lastLead) > 0 ? [other, one] : [one, other];
}
