// An anytime match. What a player learns depends only on their own shots and the enemy's fleet, so each can play a
// whole hunt alone. The two hunts are dealt out in turn order, and make an ordinary match.

import { message } from "@/words/message";
import { type Cell, parseCell } from "./cell";
import type { FireCommand } from "./fire";
import { refuseRepeat } from "./fire";
import type { HuntingMatch, Hunts, Match } from "./match";
import { accept, type Refused, type Result, refuse } from "./result";
import type { RuleSet } from "./rule-set";
import type { SealedFleet } from "./seal";
import { type BySeat, bySeat, opponentOf, seats, withSeat } from "./seat";
import { type Report, reportShot, type Shot, shotsBy, sinksFleet } from "./shot";
import { startTurns } from "./turns";

export function startHunts(rules: RuleSet, fleets: BySeat<SealedFleet>, dueAt: number): HuntingMatch {
  const terms = { rules, control: null, computerSeat: null };
  return { terms, phase: "hunting", fleets, hunts: [[], []], shots: [], thinkMs: [], dueAt };
}

/** Here `index` counts the seat's own shots before this one. */
export function hunt(match: Match, { seat, cell: text, index }: FireCommand): Result<Match> {
  const parsed = parseCell(text, match.terms.rules.size);
  if (!parsed.ok) return parsed;
  const cell = parsed.value;
  if (!match.hunts) return refuse("wrong_phase", message("rules.move.isLive"));

  const own = match.hunts[seat];
  if (own[index]?.cell === cell) return accept(match);
  if (match.phase !== "hunting") return refuse("wrong_phase", message("rules.move.ended"));
  const { terms, fleets } = match;
  const refused = refuseInHunt(terms.rules, own, cell, index);
  if (refused) return refused;

  const hunts = withSeat(match.hunts, seat, [
    ...own,
    { seat, ...reportShot(fleets[opponentOf(seat)].fleet, own, cell) },
  ]);
  const shots = dealHunts(terms.rules, hunts);
  // Times would tell when the other was playing, and mean nothing without a clock.
  const fought = { terms, fleets, hunts, shots, thinkMs: shots.map(() => 0) };
  const winner = seats.find((one) => shots.at(-1) === hunts[one].at(-1) && sinksFleet(terms.rules, hunts[one]));
  if (winner === undefined) return accept({ ...fought, phase: "hunting", dueAt: match.dueAt });
  return accept({ ...fought, phase: "finished", outcome: { winner, by: "sinking" } });
}

/** Why this cannot be the next shot of someone who hunts alone, or null if it can. */
export function refuseInHunt(rules: RuleSet, own: readonly Report[], cell: Cell, index: number): Refused | null {
  if (sinksFleet(rules, own)) return refuse("wrong_phase", message("rules.move.huntOver"));
  if (index !== own.length) return refuse("stale", message("rules.move.firedElsewhere"));
  return own.some((shot) => shot.cell === cell) ? refuseRepeat(cell) : null;
}

/** The shots that have landed: each one whose turn has come, once both have fired, up to the one that sinks a fleet. */
function dealHunts(rules: RuleSet, hunts: Hunts): Shot[] {
  const landed: Shot[] = [];
  if (hunts.some((shots) => shots.length === 0)) return landed;
  const dealt = bySeat(() => 0);
  for (const turns = startTurns(rules); ; ) {
    const { seat } = turns;
    const shot = hunts[seat][dealt[seat]];
    if (!shot) return landed;
    landed.push(shot);
    turns.pass(shot.result);
    dealt[seat] += 1;
    if (dealt[seat] === hunts[seat].length && sinksFleet(rules, hunts[seat])) return landed;
  }
}

/** The shots whose turn has not come. They are as secret as a fleet until the match has finished. */
export function unlandedShots({ hunts, shots }: Pick<Match, "hunts" | "shots">): Shot[] {
  return seats.flatMap((seat) => hunts?.[seat].slice(shotsBy(seat, shots).length) ?? []);
}

/** All that others may know of a hunt while its match is running. */
export type HuntProgress = "unstarted" | "started" | "finished";

export function progressOf(rules: RuleSet, shots: readonly Shot[]): HuntProgress {
  if (shots.length === 0) return "unstarted";
  return sinksFleet(rules, shots) ? "finished" : "started";
}
