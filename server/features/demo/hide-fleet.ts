import type { TraitName } from "@/engine/habits/traits";
import { traitsOn } from "@/engine/habits/traits";
import type { Random } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSet } from "@/engine/rules/rule-set";

/** Some of those who play most put most of their classic ships one way, so that there is something to scout. */
const habits: Partial<Record<string, TraitName>> = {
  BriskHeron: "onRim",
  SaltyHeron: "alongRim",
  LuckyHeron: "across",
  RustyHeron: "bottom",
  DriftingHeron: "offRim",
};

export function habitOf(username: string | null, rules: RuleSet): TraitName | null {
  return (rules.fleetKind === "classic" && habits[username ?? ""]) || null;
}

/** The fleet, of many, that keeps most to the habit. */
export function fleetWith(habit: TraitName, rules: RuleSet, random: Random): Fleet {
  const kept = (fleet: Fleet): number => fleet.filter(traitsOn(rules.size)[habit]).length;
  const fleets = Array.from({ length: 150 }, () => randomFleet(rules, random));
  return fleets.reduce((best, fleet) => (kept(fleet) > kept(best) ? fleet : best));
}
