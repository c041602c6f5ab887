// Reading: the part of a hunt's luck that was to be expected by someone who knew the opponent's habits. The ledger takes
// every fleet to be equally likely, so to it a hit that a habit foretold is luck.

import type { History } from "../habits/history";
import { type HabitModel, habitBelief, learnHabits } from "../habits/model";
import { habitsBefore, type KnownHabit } from "../habits/name-habits";
import { noHabits } from "../habits/suspicions";
import { isSureHit } from "../ledger/hunt";
import { type Cell, indexOfCell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import type { Position } from "../rules/position";
import { openHits } from "../rules/position";
import type { RuleSet } from "../rules/rule-set";
import { type Belief, cellChances } from "../solver/belief";
import { mixedBelief } from "../solver/mixture";
import { clamp, mean, sum } from "../statistics";
import type { ReviewedShot } from "./review";

/** A player's fleets from before a match. Anyone could see `shown`. Against the computer, `remembered` is all that it went by. */
export type Past = { shown: History; remembered?: History };

/** What was known of a player's hiding as the match began, from so many matches. */
export type Hiding = { matches: number; habits: KnownHabit[] };

/** What a review takes from a player's past. `model` is null where the opponent had no habit to go by. */
export type Study = { hiding: Hiding; model: HabitModel | null };

export function studyPast(rules: RuleSet, { shown, remembered }: Past, fleet: Fleet): Study {
  const habits = habitsBefore(rules, shown, fleet);
  const known = remembered ?? (habits.length > 0 ? shown : []);
  return { hiding: { matches: shown.length, habits }, model: known.length > 0 ? learnHabits(rules, known) : null };
}

/** A cell's chance by the habits, and how much higher that is than for a random fleet. */
type Sight = { chance: number; lift: number };
/** `blind` is the mean and variance of the lift for someone who searches any cell alike. It is null while a ship is damaged. */
export type Sighting = { own: Sight; solvers: Sight; blind: { mean: number; variance: number } | null };

export function sight(position: Position, model: HabitModel, cell: Cell, solverCell: Cell): Sighting {
  const even = noHabits(position.rules);
  const chancesBy = ({ fresh, wounded }: Belief): Float64Array => cellChances(fresh, wounded);
  const [byHabit, byChance] = [chancesBy(habitBelief(position, model, even)), chancesBy(mixedBelief(position, even))];
  const at = (index: number): Sight => {
    const chance = Math.min(1, byHabit[index] ?? 0);
    return { chance, lift: chance - (byChance[index] ?? 0) };
  };
  const lifts = [...byChance.keys()].filter((index) => (byChance[index] ?? 0) > 0).map((index) => at(index).lift);
  const blind = { mean: mean(lifts), variance: mean(lifts.map((lift) => lift ** 2)) - mean(lifts) ** 2 };
  return {
    own: at(indexOfCell(cell)),
    solvers: at(indexOfCell(solverCell)),
    blind: openHits(position).length > 0 ? null : blind,
  };
}

/** In standard deviations: how much more than blind fire the search must have leant to the habits. */
const leastLean = 2.5;

function followsHabits(sightings: readonly Sighting[]): boolean {
  const searching = sightings.flatMap(({ own, blind }) => (blind ? { ...blind, lift: own.lift } : []));
  const lean = sum(searching.map(({ lift, mean }) => lift - mean));
  return lean > leastLean * Math.sqrt(sum(searching.map(({ variance }) => Math.max(0, variance))));
}

/** In shots. A smaller gain is lost in the estimate's own error. */
const leastReading = 2;

/**
 * The part of a shot's luck that a lift in its chance explains. Only a hit has any: over many shots these parts add up
 * to the luck that one who knew the habits could expect.
 */
function explainedBy(lift: number, { luck, result, chance }: ReviewedShot, habitChance: number): number {
  if (result === "miss" || isSureHit({ chance }) || habitChance === 0) return 0;
  return luck * clamp(lift / (habitChance * (1 - chance)), -1, 1);
}

/**
 * The reading is the luck that these shots could expect by the habits. It is no more than they could expect over the
 * solver's cells, since a habit can also help someone who never noticed it, and no more than the luck that came.
 */
export function readHunt(
  shots: readonly ReviewedShot[],
  sightings: readonly Sighting[],
): { shots: ReviewedShot[]; reading: number } {
  const expected = (liftOf: (sighting: Sighting) => number): number =>
    sum(
      sightings.flatMap((seen, index) =>
        shots[index] ? explainedBy(liftOf(seen), shots[index], seen.own.chance) : [],
      ),
    );
  const reading = Math.min(
    expected(({ own }) => own.lift),
    expected(({ own, solvers }) => own.lift - solvers.lift),
    sum(shots.map(({ luck }) => luck)),
  );
  if (reading < leastReading || !followsHabits(sightings)) return { shots: [...shots], reading: 0 };

  const read = shots.map((shot, index): ReviewedShot => {
    const { own, solvers } = sightings[index] ?? {};
    if (own && solvers && own.lift >= 0.02 && own.chance >= 0.9 * solvers.chance && shot.chance > 0)
      return { ...shot, habitChance: own.chance, lessons: [] };
    // These say where to search for a fleet that was placed at random.
    return { ...shot, lessons: shot.lessons.filter(({ kind }) => kind !== "rim" && kind !== "searching") };
  });
  return { shots: read, reading };
}
