import { z } from "zod";
import { allShots, type Game } from "@/engine/record/game";
import { parseRecord } from "@/engine/record/parse-game";
import type { Appraisal } from "@/engine/review/grade";
import { allCells, parseCell } from "@/engine/rules/cell";
import { refuseInHunt } from "@/engine/rules/hunts";
import type { Placement } from "@/engine/rules/placement";
import type { Position } from "@/engine/rules/position";
import { rulesNamed } from "@/engine/rules/rule-set";
import { opponentOf } from "@/engine/rules/seat";
import { reportShot, shotsBy, sinksFleet } from "@/engine/rules/shot";
import { loadMatch } from "@/server/core/matches/load-match";
import { cell } from "@/server/core/procedures/inputs";
import { gameOf } from "@/server/features/replays/export-records";
import { inTurn } from "@/server/runtime/in-turn";
import { countAgainstLimit, type Limit } from "@/server/runtime/limits";
import type { Runtime } from "@/server/runtime/runtime";
import { valueOrRefuse } from "@/server/words/refusal";
import { reviewRefusals } from "./refusals";
import { appraiseTask } from "./tasks";

/** In place of the shot at `index`, its player fires at `cells`. */
export const branch = z.object({ index: z.int().min(0), cells: z.array(cell).max(allCells.length) });
export type Branch = z.infer<typeof branch>;

const whatIfLimit: Limit = {
  name: "whatIf",
  points: 1200,
  seconds: 60,
  isShared: false,
  refusal: reviewRefusals.whatIfsTooOften,
};

/** The position after `cells` are fired at the fleet too. Each address has one at the workers at a time, so all get a fair share. */
export async function appraiseAfter(
  runtime: Runtime,
  { rules, shots: earlier }: Position,
  fleet: readonly Placement[],
  cells: readonly string[],
  address: string,
): Promise<Appraisal> {
  const shots = [...earlier];
  for (const text of cells) {
    const cell = valueOrRefuse(parseCell(text, rules.size));
    const refused = refuseInHunt(rules, shots, cell, shots.length);
    if (refused) return valueOrRefuse(refused);
    shots.push(reportShot(fleet, shots, cell));
  }
  if (sinksFleet(rules, shots)) throw reviewRefusals.nothingLeftToHunt();
  await countAgainstLimit(runtime, whatIfLimit, address);
  return inTurn(runtime, `what if:${address}`, () => runtime.workers.run(appraiseTask, { rules: rules.name, shots }));
}

function whatIfIn(runtime: Runtime, game: Game, { index, cells }: Branch, address: string): Promise<Appraisal> {
  const shots = allShots(game);
  const seat = shots[index]?.seat;
  if (seat === undefined) throw reviewRefusals.noSuchShot();
  const rules = rulesNamed(game.rules);
  if (rules.turns.firesTogether) throw reviewRefusals.noWhatIfInSalvo();
  const position = { rules, shots: shotsBy(seat, shots.slice(0, index)) };
  return appraiseAfter(runtime, position, game.fleets[opponentOf(seat)], cells, address);
}

/** Refused until the match has finished. */
export async function whatIfInMatch(
  runtime: Runtime,
  request: Branch & { id: string },
  address: string,
): Promise<Appraisal> {
  return whatIfIn(runtime, gameOf(await loadMatch(runtime, request.id)), request, address);
}

export async function whatIfInRecord(
  runtime: Runtime,
  request: Branch & { text: string },
  address: string,
): Promise<Appraisal> {
  return whatIfIn(runtime, valueOrRefuse(parseRecord(request.text)), request, address);
}
