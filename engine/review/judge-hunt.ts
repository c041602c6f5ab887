import type { Outlook } from "../ledger/outlook";
import type { Cell } from "../rules/cell";
import type { Position } from "../rules/position";
import type { JudgedShot } from "./judge-shot";

/** The slow steps, so that a server can hand each to a worker. */
export type Analyst = {
  judge(position: Position, cell: Cell, isHurried: boolean): JudgedShot | Promise<JudgedShot>;
  outlook(position: Position): Outlook | Promise<Outlook>;
};

/** `end` is the outlook after the last shot. */
export type JudgedHunt = { shots: readonly JudgedShot[]; end: Outlook };

/**
 * Once the estimates for one player's shots have taken this much effort, the rest are hurried. That bounds the time of a
 * game made to be slow, and is well above what even random shooting takes.
 */
export const effortPerPlayer = 50_000_000;

export async function judgeHunt(hunt: Position, analyst: Analyst): Promise<JudgedHunt> {
  const shots: JudgedShot[] = [];
  let spent = 0;
  for (const [index, { cell }] of hunt.shots.entries()) {
    const judged = await analyst.judge({ ...hunt, shots: hunt.shots.slice(0, index) }, cell, spent >= effortPerPlayer);
    spent += judged.effort;
    shots.push(judged);
  }
  return { shots, end: await analyst.outlook(hunt) };
}
