// Whether the players who have not met can still fill some rounds. Players are indexes here, from 0, in an even field.

import { type Random, seededRandom } from "@/engine/random";

/** For each player, those whom they have not met, one bit each. It is therefore for fields of at most 30. */
export type Unmet = readonly number[];
export type Round = readonly (readonly [number, number])[];

/** A search that starts badly can stay stuck for long, so it starts afresh after this many pairs. */
const stepsPerTry = 4000;

export function withoutRound(unmet: Unmet, round: Round): number[] {
  const left = [...unmet];
  for (const pair of round) toggle(left, pair);
  return left;
}

/** That many rounds in which everyone plays and nobody meets twice. Null if there are none, or no try finds any. */
export function findRounds(unmet: Unmet, count: number, tries: number): Round[] | null {
  const random = seededRandom(count);
  for (let tried = 0; tried < tries; tried += 1) {
    const found = search([...unmet], count, random);
    if (found !== "gave up") return found;
  }
  return null;
}

function search(unmet: number[], count: number, random: Random): Round[] | null | "gave up" {
  const everyone = 2 ** unmet.length - 1;
  const perRound = unmet.length / 2;
  const pairs: [number, number][] = [];
  let steps = 0;

  /** `waiting` are those with no opponent yet in the round that is being filled. */
  function fill(waiting: number): boolean {
    if (pairs.length === count * perRound) return true;
    if (waiting === 0) return fill(everyone);
    // Whoever has the fewest choices goes first, which finds a dead end soonest.
    const { player, choices } = playersIn(waiting)
      .map((one) => ({ player: one, choices: playersIn((unmet[one] ?? 0) & waiting) }))
      .reduce((fewest, next) => (next.choices.length < fewest.choices.length ? next : fewest));
    while (choices.length > 0 && steps < stepsPerTry) {
      steps += 1;
      const [opponent = 0] = choices.splice(Math.floor(random() * choices.length), 1);
      pairs.push([player, opponent]);
      toggle(unmet, [player, opponent]);
      if (fill(waiting ^ (1 << player) ^ (1 << opponent))) return true;
      toggle(unmet, [player, opponent]);
      pairs.pop();
    }
    return false;
  }

  if (!fill(everyone)) return steps < stepsPerTry ? null : "gave up";
  return Array.from({ length: count }, (_, round) => pairs.slice(round * perRound, (round + 1) * perRound));
}

function toggle(unmet: number[], [one, other]: readonly [number, number]): void {
  unmet[one] = (unmet[one] ?? 0) ^ (1 << other);
  unmet[other] = (unmet[other] ?? 0) ^ (1 << one);
}

function playersIn(bits: number): number[] {
  const players: number[] = [];
  for (let left = bits; left !== 0; left &= left - 1) players.push(31 - Math.clz32(left & -left));
  return players;
}
