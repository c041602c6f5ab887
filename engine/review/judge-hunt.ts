import type { HabitModel } from "../habits/model";
import type { Outlook } from "../ledger/outlook";
import type { Cell } from "../rules/cell";
import type { Fleet } from "../rules/fleet";
import type { Position } from "../rules/position";
import type { RuleSet } from "../rules/rule-set";
import type { GradedMove } from "./grade-move";
import type { JudgedShot } from "./judge-shot";
import type { Past, Sighting, Study } from "./reading";

/** The slow steps, so that a server can hand each to a worker. */
export type Analyst = {
  judge(position: Position, cell: Cell, isHurried: boolean): JudgedShot | Promise<JudgedShot>;
  grade(position: Position, cells: readonly Cell[], isHurried: boolean): GradedMove | Promise<GradedMove>;
  outlook(position: Position): Outlook | Promise<Outlook>;
  study(rules: RuleSet, past: Past, fleet: Fleet): Study | Promise<Study>;
  sight(position: Position, model: HabitModel, cell: Cell, solverCell: Cell): Sighting | Promise<Sighting>;
};

/** `end` is the outlook after the last shot. There is a sighting for each shot, if the opponent's habits were known. */
export type JudgedHunt = { shots: readonly JudgedShot[]; end: Outlook; sightings?: readonly Sighting[] };

/**
 * Once the estimates for one player's shots have taken this much effort, the rest are hurried. That bounds the time of a
 * game made to be slow, and is well above what even random shooting takes.
 */
export const effortPerPlayer = 50_000_000;

export async function judgeHunt(hunt: Position, analyst: Analyst, model?: HabitModel | null): Promise<JudgedHunt> {
  const shots: JudgedShot[] = [];
  const sightings: Sighting[] = [];
  let spent = 0;
  for (const [index, { cell }] of hunt.shots.entries()) {
    const position = { ...hunt, shots: hunt.shots.slice(0, index) };
    const judged = await analyst.judge(position, cell, spent >= effortPerPlayer);
    spent += judged.effort;
    shots.push(judged);
    if (model) sightings.push(await analyst.sight(position, model, cell, judged.judgement.solverCell));
  }
  return { shots, end: await analyst.outlook(hunt), sightings };
}
