import type { RuleSet } from "../rules/rule-set";

/** The ledger is fitted to two fleets, and to a shooter who hears of each shot before aiming the next. */
export function hasPar({ fleetKind, turns }: RuleSet): boolean {
  return (fleetKind === "classic" || fleetKind === "russian") && !turns.firesTogether;
}
