import { exampleGame } from "@/engine/bots/example-game";
import type { LevelName } from "@/engine/bots/levels";
import { computerFleet } from "@/engine/bots/place";
import { shooters } from "@/engine/bots/shoot";
import { secureRandom } from "@/engine/random";
import type { Game } from "@/engine/record/game";
import type { Judgement } from "@/engine/review/grade";
import { judgeShot } from "@/engine/review/judge-shot";
import { type Signs, signsAlong } from "@/engine/review/signs";
import type { Cell } from "@/engine/rules/cell";
import type { Fleet } from "@/engine/rules/fleet";
import type { Position } from "@/engine/rules/position";
import { type RuleSetName, ruleSets } from "@/engine/rules/rule-set";
import { drawPreview, type Preview } from "../replays/draw-preview";

/** The work that is too slow for the main thread. Inputs and outputs are copied between threads, so they are plain data. */
export type Tasks = {
  computerShot: { input: { level: LevelName; position: Position }; output: Cell };
  computerFleet: { input: { level: LevelName; rules: RuleSetName }; output: Fleet };
  exampleGame: { input: null; output: Game };
  drawPreview: { input: Preview; output: Uint8Array };
  judgeShot: { input: { position: Position; cell: Cell }; output: Judgement };
  signsAlong: { input: Position; output: Signs[] };
};

export type TaskName = keyof Tasks;
export type Task<Name extends TaskName> = { name: Name; input: Tasks[Name]["input"] };
type Outcome<Name extends TaskName> = Tasks[Name]["output"] | Promise<Tasks[Name]["output"]>;

const random = secureRandom();

/** The rule set arrives as a copy, and the engine's caches know only the original. */
function arrived({ rules, shots }: Position): Position {
  return { rules: ruleSets[rules.name], shots };
}

const tasks: { [Name in TaskName]: (input: Tasks[Name]["input"]) => Outcome<Name> } = {
  computerShot: ({ level, position }) => shooters[level](arrived(position), random),
  computerFleet: ({ level, rules }) => computerFleet(level, ruleSets[rules], random),
  exampleGame,
  drawPreview,
  judgeShot: ({ position, cell }) => judgeShot(arrived(position), cell),
  signsAlong: (position) => signsAlong(arrived(position)),
};

export function runTask<Name extends TaskName>({ name, input }: Task<Name>): Outcome<Name> {
  return tasks[name](input);
}
