// Names a habit only when chance is unlikely to explain it.

import { memoize } from "../memoize";
import { seededRandom } from "../random";
import type { Fleet } from "../rules/fleet";
import type { Placement } from "../rules/placement";
import { randomFleet, reshuffle } from "../rules/random-fleet";
import type { RuleSet } from "../rules/rule-set";
import { sum } from "../statistics";
import { type Claim, claimsAbout, type Habit, keyOfClaim, topics } from "./claims";
import { type History, leastMatchesForHabits, rememberedMatches, repeatsIn } from "./history";

const mostHabits = 3;
/** A habit is looked for over so many of the latest matches. */
const spans = [10, rememberedMatches];
/** One that has not shown in so many has been given up. */
const freshMatches = 3;
const sampledFleets = 4000;

/** By a claim's key: the share of random fleets of which it is true. */
const chancesFor = memoize(
  50,
  ({ fleetKind }: RuleSet) => fleetKind,
  (rules) => {
    const chances = new Map<string, number>();
    const random = seededRandom(1);
    const count = (key: string, share: number): unknown => chances.set(key, (chances.get(key) ?? 0) + share);
    const fleets: Placement[][] = [];
    for (let drawn = 0; drawn < sampledFleets; drawn += 1) {
      // Ships on a full board can hardly be moved one at a time, so it starts afresh now and then.
      const fleet = reshuffle(rules, drawn % 50 === 0 ? randomFleet(rules, random) : (fleets.at(-1) ?? []), random);
      for (const claim of claimsAbout(fleet, rules.size)) count(keyOfClaim(claim), 1 / sampledFleets);
      fleets.push(fleet);
    }
    // With few ships on a small board, a fleet comes again by chance: the latest of a history twice as often as most.
    const apart = fleets.filter((_, drawn) => drawn % 10 === 0);
    const histories = Math.floor(apart.length / rememberedMatches);
    for (let history = 0; history < histories; history += 1) {
      const own = apart.filter((_, place) => place % histories === history);
      for (const claim of repeatClaims(own, rules.size).flat()) count(keyOfClaim(claim), 2 / apart.length);
    }
    return chances;
  },
);

/** The chance of `count` or more in `of` tries. */
function chanceOfAsMany(count: number, of: number, chance: number): number {
  let ways = 1;
  const terms = Array.from({ length: of - count + 1 }, (_, misses) => {
    const term = ways * chance ** (of - misses) * (1 - chance) ** misses;
    ways *= (of - misses) / (misses + 1);
    return term;
  });
  return sum(terms);
}

/**
 * How rarely chance must give a count before it is named. The more claims there are of a sort, the sooner one fits by
 * accident. Together these tell under 1 in 20 random players of a habit, as the benchmark checks.
 */
function rarityNeeded(claim: Claim): number {
  if (claim.kind === "place") return 2e-6;
  if (claim.kind === "cell") return 3e-5;
  if (claim.kind === "corner" && "least" in claim && claim.least === 1) return 2e-3;
  return 3e-4;
}

/** The claims about each fleet that depend on those before it. */
function repeatClaims(fleets: readonly (readonly Placement[])[], size: number): Claim[][] {
  return repeatsIn(fleets, size).map((repeat) => [
    ...(repeat === "same" ? [{ kind: "reused" as const }] : []),
    ...(repeat ? [{ kind: "turned" as const }] : []),
  ]);
}

function claimsOver(history: History, size: number): Claim[][] {
  return repeatClaims(history, size).map((claims, index) => [...claims, ...claimsAbout(history[index] ?? [], size)]);
}

/** The most telling first. None for a player with too few matches. */
export function nameHabits(rules: RuleSet, earlier: History): Habit[] {
  if (earlier.length < leastMatchesForHabits) return [];
  const chances = chancesFor(rules);
  const claims = claimsOver(earlier.slice(-rememberedMatches), rules.size);
  const keys = claims.map((ofFleet) => new Set(ofFleet.map(keyOfClaim)));
  const fresh = new Map(
    claims
      .slice(-freshMatches)
      .flat()
      .map((claim) => [keyOfClaim(claim), claim]),
  );

  const found = spans.flatMap((span) =>
    [...fresh].flatMap(([key, claim]) => {
      const latest = keys.slice(-span);
      const habit = { ...claim, count: latest.filter((ofFleet) => ofFleet.has(key)).length, of: latest.length };
      // The sample may have missed a rare claim, so each is given one fleet more.
      const chance = Math.min(1, (chances.get(key) ?? 0) + 1 / sampledFleets);
      const surprise = rarityNeeded(claim) / chanceOfAsMany(habit.count, habit.of, chance);
      const leastShare = topics[claim.kind] === "fleet" ? 0.3 : 0.5;
      return surprise > 1 && habit.count >= leastShare * habit.of ? { habit, surprise } : [];
    }),
  );
  const habits = found.sort((one, other) => other.surprise - one.surprise).map(({ habit }) => habit);
  // All else that is true of a fleet that comes again and again follows from that.
  const repeat = habits.find(({ kind, count, of }) => topics[kind] === "fleet" && count >= of / 2);
  if (repeat) return [repeat];
  // A cell that is often covered is mostly a sign of a wider habit, and then adds nothing to it.
  return habits
    .filter(({ kind }, place) => habits.findIndex((other) => topics[other.kind] === topics[kind]) === place)
    .filter(({ kind }, place) => kind !== "cell" || place === 0)
    .slice(0, mostHabits);
}

/** A habit from before a match, and whether the fleet of that match kept to it. */
export type KnownHabit = Habit & { isKept: boolean };

export function habitsBefore(rules: RuleSet, history: History, fleet: Fleet): KnownHabit[] {
  const held = claimsOver([...history, fleet], rules.size).at(-1) ?? [];
  return nameHabits(rules, history).map((habit) => ({
    ...habit,
    isKept: held.some((claim) => keyOfClaim(claim) === keyOfClaim(habit)),
  }));
}
