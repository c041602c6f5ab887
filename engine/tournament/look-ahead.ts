import { cheapestMatching } from "./cheapest-matching";
import { findRounds, type Round, withoutRound } from "./spare-rounds";

/** An even number of players, known by their indexes. */
export type Field = {
  size: number;
  costOf(one: number, other: number): number;
  haveMet(one: number, other: number): boolean;
};

/** So that pairing stays quick. Past this many, it takes a dearer round that is known to leave enough. */
const mostCandidates = 60;
/** Giving up on the field can force a repeat. Giving up on a candidate only brings the next cheapest. */
const tries = { forField: 12, forCandidate: 2 };

/**
 * The cheapest round that leaves the later ones free of repeats, or as many of them as can be. `roundsLeft` counts this
 * one too. The cheapest of all can strand players: six who have met in two triangles cannot all be paired again.
 */
export function cheapestSafeRound(field: Field, roundsLeft: number): Round {
  const players = Array.from({ length: field.size }, (_, player) => player);
  const strangers = players.map((one) => players.filter((other) => other !== one && !field.haveMet(one, other)));
  const fewest = Math.min(...strangers.map(({ length }) => length));
  // While everyone has half the field still to meet, a round exists (Dirac's theorem). With at most 15 rounds, that
  // covers every field of 30 or more.
  if (fewest - (roundsLeft - 1) < field.size / 2) {
    const unmet = strangers.map((others) => others.reduce((bits, other) => bits | (1 << other), 0));
    for (let count = Math.min(roundsLeft, fewest); count > 1; count -= 1) {
      const known = findRounds(unmet, count, tries.forField);
      if (!known) continue;
      for (const round of cheapestFirst(field, players))
        if (findRounds(withoutRound(unmet, round), count - 1, tries.forCandidate)) return round;
      return known.reduce((best, round) => (costOfRound(field, round) < costOfRound(field, best) ? round : best));
    }
  }
  return cheapestMatching(players, field.costOf);
}

function costOfRound({ costOf }: Field, round: Round): number {
  return round.reduce((sum, [one, other]) => sum + costOf(Math.min(one, other), Math.max(one, other)), 0);
}

/** The cheapest of the rounds that have every `kept` pair and no `barred` one. `round` begins with the kept. */
type Candidate = { round: Round; cost: number; kept: Round; barred: Round };

/** Rounds with no repeat, by Murty's method: the rounds still to give are split by the first pair in which they differ. */
function* cheapestFirst(field: Field, players: readonly number[]): Generator<Round> {
  function cheapestWith(kept: Round, barred: Round): Candidate[] {
    const taken = new Set(kept.flat());
    const rest = cheapestMatching(
      players.filter((player) => !taken.has(player)),
      (one, other) =>
        field.haveMet(one, other) || barred.some(([first, second]) => first === one && second === other)
          ? null
          : field.costOf(one, other),
    );
    const round = [...kept, ...rest];
    return 2 * round.length === field.size ? [{ round, cost: costOfRound(field, round), kept, barred }] : [];
  }

  const candidates = cheapestWith([], []);
  for (let given = 0; given < mostCandidates; given += 1) {
    const next = candidates.sort((one, other) => one.cost - other.cost).shift();
    if (!next) return;
    const { round, kept, barred } = next;
    yield round;
    for (const [place, pair] of round.entries())
      if (place >= kept.length) candidates.push(...cheapestWith(round.slice(0, place), [...barred, pair]));
  }
}
