// What pairing and standings know of a tournament. Players are numbers, in the order in which they joined.

export const formats = ["arena", "swiss", "roundRobin", "knockout"] as const;
export type Format = (typeof formats)[number];
export type RoundFormat = Exclude<Format, "arena">;

/** The first fires first. A bye has no second. */
export type Pair = readonly [first: number, second: number | null];

/** Rounds count from 1, and an arena has none. When a pairing is done with no winner, both have lost. */
export type Pairing = { round: number | null; players: Pair; done: boolean; winner: number | null };

export const mostPlayers: Record<Format, number> = { arena: 256, swiss: 256, roundRobin: 20, knockout: 256 };

export function takesLatecomers(format: Format): boolean {
  return format === "arena" || format === "swiss";
}

/** How many rounds a field of this size plays. `asked` is for a Swiss. */
export function roundCount(format: RoundFormat, players: number, asked: number): number {
  if (format === "knockout") return Math.ceil(Math.log2(players));
  return format === "swiss" ? Math.min(asked, players - 1) : players - 1 + (players % 2);
}

export function opponentIn({ players: [first, second] }: Pairing, player: number): number | null {
  return first === player ? second : first;
}

/** Each player's pairings, in order. */
export function historiesOf(pairings: readonly Pairing[]): (player: number) => Pairing[] {
  const histories = new Map<number | null, Pairing[]>();
  for (const pairing of pairings) {
    for (const player of pairing.players) {
      const history = histories.get(player) ?? [];
      histories.set(player, history);
      history.push(pairing);
    }
  }
  return (player) => histories.get(player) ?? [];
}

/** Enough to leave one clear winner, and at least three. */
export function usualSwissRounds(players: number): number {
  return Math.max(3, Math.ceil(Math.log2(players)));
}

const namedStages = ["winner", "final", "semiFinals", "quarterFinals"] as const;

export type Stage = (typeof namedStages)[number] | "round";

/** A knockout's last rounds have names. One past the last is the winner's. */
export function knockoutStage(round: number, lastRound: number): Stage {
  return namedStages[lastRound + 1 - round] ?? "round";
}

/** How far a player of a knockout has come. */
export function roundReached<Player>(player: Player, pairings: readonly { winner: Player | null }[]): number {
  return 1 + pairings.filter(({ winner }) => winner === player).length;
}
