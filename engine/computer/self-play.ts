import type { Random } from "@/engine/random";
import type { Placement } from "@/engine/rules/placement";
import type { RuleSet } from "@/engine/rules/rule-set";
import type { BySeat } from "@/engine/rules/seat";
import { nextShot, type Report, reportShot, type Shot, shotsBy, sinksFleet } from "@/engine/rules/shot";
import { turnsAfter } from "@/engine/rules/turns";
import type { Shooter } from "./choose-move";
import { chooseMove } from "./choose-move";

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
    const { seat, due } = turnsAfter(rules, shots);
    for (const cell of chooseMove(players[seat], { rules, shots: shotsBy(seat, shots) }, due, random)) {
      shots.push(nextShot(rules, fleets, shots, cell));
      if (sinksFleet(rules, shotsBy(seat, shots))) return shots;
    }
  }
}
