import { type HabitModel, habitBelief } from "@/engine/habits/model";
import { commonHabits } from "@/engine/habits/suspicions";
import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import { orEstimated } from "@/engine/solver/estimate";
import { shotBy } from "./admiral";
import { oncePerMove } from "./choose-move";

/** `model` is learnt from the opponent's earlier fleets. It needs less doubt than the Admiral, as it learns a fleet that beats it. */
export function nemesisShot(position: Position, random: Random, model: HabitModel): Cell {
  const otherwise = commonHabits(position.rules);
  const belief = oncePerMove(position, () => orEstimated(position, () => habitBelief(position, model, otherwise)));
  return shotBy(position, belief, { opening: 0.3, later: 0.03 }, random);
}
