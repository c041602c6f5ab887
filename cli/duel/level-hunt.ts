// The worker threads of a duel run this.

import type { LevelName } from "@/engine/computer/levels";
import { sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { seededRandom } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import { type RuleSetName, rulesNamed } from "@/engine/rules/rule-set";
import { solverShot } from "@/engine/solver/solver-shot";
import { type Hunt, huntOf } from "./hunt";

export type LevelHunt = { level: LevelName | "solver"; rules: RuleSetName; fleet: Fleet; seed: number };

export default function huntAsLevel({ level, rules, fleet, seed }: LevelHunt): Hunt {
  const shooter = level === "solver" ? solverShot : shooters[level];
  return huntOf(rulesNamed(rules), sinkFleet(rulesNamed(rules), shooter, fleet, seededRandom(seed)), false);
}
