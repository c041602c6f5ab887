// The chance to win. The two hunts do not affect each other, and both need the same number of hits. So whoever misses
// less often in all wins, also where a hit earns another shot, and a tie goes to whoever fired first.

import type { BySeat, Seat } from "../rules/seat";
import { sum } from "../statistics";
import { aimToCome, doubtAfter } from "./form";
import { type Choice, isSureHit, type WeighedHunt } from "./hunt";
import type { Model } from "./model";
import { meanMisses, type Outlook } from "./outlook";

/** The chance of each number of misses that a whole hunt may come to, from none up. */
type Forecast = number[];

/** Three points that stand in for a normal distribution. */
const deviations = [
  { deviation: -Math.sqrt(3), share: 1 / 6 },
  { deviation: 0, share: 2 / 3 },
  { deviation: Math.sqrt(3), share: 1 / 6 },
];

function isSettled({ misses }: Outlook): boolean {
  return misses.length === 1;
}

/** More misses than a board has room for. */
const mostMisses = 84;
/** A few shots say little of a person, so what they show counts in full only after this many. */
const shotsToTrust = 15;

/**
 * The solver's misses, where each is followed by a run of this player's slips, so many on average. A hunt that needs no
 * more misses gets none, so the very end of a race is as it was counted.
 */
function withSlips(misses: readonly number[], slipsPerMiss: number): number[] {
  const slipsAgain = slipsPerMiss / (1 + slipsPerMiss);
  // Horner's rule: from the most misses down, add one miss and its slips to all the counts so far.
  const chances = new Array<number>(mostMisses).fill(0);
  for (const chance of misses.toReversed()) {
    let [carried, run] = [chance, 0];
    for (let count = 0; count < mostMisses; count += 1) {
      run = run * slipsAgain + (chances[count] ?? 0) * (1 - slipsAgain);
      chances[count] = carried;
      carried = run;
    }
  }
  return [...chances, Math.max(0, 1 - sum(chances))];
}

/** `usualRate` is the aim that an unknown player loses for each shot that the solver needs. */
function forecastOf(
  model: Model,
  usualRate: number,
  sofar: readonly Choice[],
  outlook: Outlook,
  missed: number,
): Forecast {
  const toCome = { ...outlook, misses: meanMisses(outlook) };
  const usual = usualRate * (toCome.hits + toCome.misses);
  const trust = Math.min(1, sofar.length / shotsToTrust);
  const slipsPerMiss = (trust * aimToCome(model, sofar, toCome) + (1 - trust) * usual) / Math.max(1, toCome.misses);
  const doubt = model.formDoubt * Math.sqrt(doubtAfter(sofar));

  const forecast: Forecast = new Array(missed + mostMisses + 1).fill(0);
  for (const { deviation, share } of deviations) {
    const chances = withSlips(outlook.misses, slipsPerMiss * Math.exp(deviation * doubt - doubt ** 2 / 2));
    for (const [count, chance] of chances.entries())
      forecast[missed + count] = (forecast[missed + count] ?? 0) + share * chance;
  }
  return forecast;
}

/**
 * For before each shot, and after the last. A shot that was sure to hit changes nothing, unless it shows where all the
 * rest is. What its sinking or not sinking tells counts from the player's next shot.
 */
export function forecastsOf(model: Model, hunt: WeighedHunt): Forecast[] {
  const allHits = hunt.outlooks[0]?.hits ?? 0;
  const usualRate = aimToCome(model, [], { hits: allHits, openHits: 0, misses: model.par - allHits }) / model.par;
  const forecasts: Forecast[] = [];
  for (const [fired, outlook] of hunt.outlooks.entries()) {
    const [last, before] = [hunt.choices[fired - 1], forecasts.at(-1)];
    const isUnchanged = last && before && isSureHit(last) && !isSettled(outlook);
    forecasts.push(
      isUnchanged
        ? before
        : forecastOf(model, usualRate, hunt.choices.slice(0, fired), outlook, fired - (allHits - outlook.hits)),
    );
  }
  return forecasts;
}

function firstSeatsChance(first: Forecast, second: Forecast): number {
  let [chance, secondHasAsMany] = [0, sum(second.slice(first.length))];
  for (let total = first.length - 1; total >= 0; total -= 1) {
    secondHasAsMany += second[total] ?? 0;
    chance += (first[total] ?? 0) * secondHasAsMany;
  }
  // Rounding must not leave a race that is over a hair short of certain.
  return chance > 1 - 1e-12 ? 1 : chance < 1e-12 ? 0 : chance;
}

/** Seat 0's chance at the start, and after each shot, if both go on as they have so far. `order` says whose each shot is. */
export function winChances(forecasts: BySeat<readonly Forecast[]>, order: readonly Seat[]): number[] {
  const fired: [number, number] = [0, 0];
  const chanceNow = (): number => firstSeatsChance(forecasts[0][fired[0]] ?? [], forecasts[1][fired[1]] ?? []);
  return [
    chanceNow(),
    ...order.map((seat) => {
      fired[seat] += 1;
      return chanceNow();
    }),
  ];
}
