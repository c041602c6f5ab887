import type { Random } from "@/engine/random";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { nextShot, type Report, reportShot, type Shot, shotsBy, sinksFleet, turnAfter } from "@/engine/rules/shot";
import type { Shooter } from "./shoot";

/** One shooter against one fleet, until it is sunk. */
export function sinkFleet(rules: RuleSet, shooter: Shooter, fleet: readonly Placement[], random: Random): Report[] {
  const shots: Report[] = [];
  while (!sinksFleet(rules, shots)) shots.push(reportShot(fleet, shots, shooter({ rules, shots }, random)));
  return shots;
}

/** A whole battle. Whoever fired its last shot has won. */
export function playBattle(
  rules: RuleSet,
  players: BySeat<Shooter>,
  fleets: BySeat<readonly Placement[]>,
  random: Random,
): Shot[] {
  const shots: Shot[] = [];
  for (;;) {
    const seat = turnAfter(rules, shots);
    shots.push(nextShot(rules, fleets, shots, players[seat]({ rules, shots: shotsBy(seat, shots) }, random)));
    if (sinksFleet(rules, shotsBy(seat, shots))) return shots;
  }
}
