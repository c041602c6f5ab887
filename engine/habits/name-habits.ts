// Names a habit only when chance is unlikely to explain it.

import { seededRandom } from "../random";
import type { Fleet } from "../rules/fleet";
import type { Placement } from "../rules/placement";
import { randomFleet, reshuffle } from "../rules/random-fleet";
import { fleetKindOf, type RuleSet } from "../rules/rule-set";
import { sum } from "../statistics";
import { type Claim, claimsAbout, type Habit, keyOfClaim, topics } from "./claims";
import { type History, leastMatchesForHabits, rememberedMatches, repeatsIn } from "./history";

const mostHabits = 3;
/** A habit is looked for over so many of the latest matches. */
const spans = [10, rememberedMatches];
/** One that has not shown in so many has been given up. */
const freshMatches = 3;
const sampledFleets = 4000;

const chancesByKind = new Map<string, Map<string, number>>();

/** By a claim's key: the share of random fleets of which it is true. */
function chancesFor(rules: RuleSet): Map<string, number> {
  const known = chancesByKind.get(fleetKindOf(rules));
  if (known) return known;
  const chances = new Map<string, number>();
  const random = seededRandom(1);
  let fleet: readonly Placement[] = randomFleet(rules, random);
  for (let drawn = 0; drawn < sampledFleets; drawn += 1) {
    fleet = reshuffle(rules, fleet, random);
    for (const key of claimsAbout(fleet).map(keyOfClaim)) chances.set(key, (chances.get(key) ?? 0) + 1 / sampledFleets);
  }
  chancesByKind.set(fleetKindOf(rules), chances);
  return chances;
}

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

/** Each fleet's claims, with those that depend on the fleets before it. */
function claimsOver(history: History): Claim[][] {
  return repeatsIn(history).map((repeat, index) => [
    ...(repeat === "same" ? [{ kind: "reused" as const }] : []),
    ...(repeat ? [{ kind: "turned" as const }] : []),
    ...claimsAbout(history[index] ?? []),
  ]);
}

/** The most telling first. None for a player with too few matches. */
export function nameHabits(rules: RuleSet, earlier: History): Habit[] {
  if (earlier.length < leastMatchesForHabits) return [];
  const chances = chancesFor(rules);
  const claims = claimsOver(earlier.slice(-rememberedMatches));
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
  const held = claimsOver([...history, fleet]).at(-1) ?? [];
  return nameHabits(rules, history).map((habit) => ({
    ...habit,
    isKept: held.some((claim) => keyOfClaim(claim) === keyOfClaim(habit)),
  }));
}
