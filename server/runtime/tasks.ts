import type { LevelName } from "@/engine/bots/levels";
import { computerFleet } from "@/engine/bots/place";
import { shooters } from "@/engine/bots/shoot";
import { secureRandom } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import { type RuleSetName, ruleSets } from "@/engine/rules/rule-set";

/** The work that is too slow for the main thread. Inputs and outputs are copied between threads, so they are plain data. */
export type Tasks = {
  computerShot: { input: { level: LevelName; position: Position }; output: Cell };
  computerFleet: { input: { level: LevelName; rules: RuleSetName }; output: Fleet };
};

export type TaskName = keyof Tasks;
export type Task<Name extends TaskName> = { name: Name; input: Tasks[Name]["input"] };

const random = secureRandom();

const tasks: { [Name in TaskName]: (input: Tasks[Name]["input"]) => Tasks[Name]["output"] } = {
  // The rule set arrives as a copy, and the engine's caches know only the original.
  computerShot: ({ level, position }) => shooters[level]({ ...position, rules: ruleSets[position.rules.name] }, random),
  computerFleet: ({ level, rules }) => computerFleet(level, ruleSets[rules], random),
};

export function runTask<Name extends TaskName>({ name, input }: Task<Name>): Tasks[Name]["output"] {
  return tasks[name](input);
}
