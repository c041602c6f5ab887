// The most that any rules may cost, in time and in memory.

import type { Shooter } from "@/engine/computer/choose-move";
import type { LevelName } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { playBattle, sinkFleet } from "@/engine/computer/self-play";
import { shooters } from "@/engine/computer/shoot";
import { pick, seededRandom } from "@/engine/random";
import { gradeMove } from "@/engine/review/grade-move";
import { largestBoard, smallestBoard } from "@/engine/rules/cell";
import { unfiredCells } from "@/engine/rules/open-cells";
import { parseRules } from "@/engine/rules/parse-rules";
import { cellsOf } from "@/engine/rules/placement";
import { randomFleet } from "@/engine/rules/random-fleet";
import { unwrap } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { longestShip, mostShips } from "@/engine/rules/rule-set";
import { reportShots } from "@/engine/rules/shot";

const random = seededRandom(1);
const triedRules = 150;

/** The longest that each step has taken, and under which rules. */
const slowest = new Map<string, { ms: number; rules: string }>();

function timed<Value>(step: string, rules: string, run: () => Value): Value {
  const start = performance.now();
  const value = run();
  const ms = performance.now() - start;
  if (ms > (slowest.get(step)?.ms ?? 0)) slowest.set(step, { ms, rules });
  return value;
}

/** Every list of so many lengths, longest first. */
function fleetsOf(ships: number, longest: number): number[][] {
  if (ships === 0) return [[]];
  const firsts = Array.from({ length: longest }, (_, less) => longest - less);
  return firsts.flatMap((first) => fleetsOf(ships - 1, first).map((rest) => [first, ...rest]));
}

function everyFleet(): string[] {
  const sizes = Array.from({ length: largestBoard - smallestBoard + 1 }, (_, more) => smallestBoard + more);
  const fleets = Array.from({ length: mostShips }, (_, fewer) => fleetsOf(mostShips - fewer, longestShip)).flat();
  return sizes.flatMap((size) => fleets.flatMap((lengths) => [`${size}:${lengths}`, `${size}:${lengths}:apart`]));
}

/** A battle of the two slowest levels, and the review of positions that random fire and a perverse player leave. */
function tryOut(rules: RuleSet): void {
  const fleet = timed("Nemesis's fleet", rules.name, () => computerFleet("nemesis", rules, random, [["A1"]]));
  const timing =
    (level: LevelName): Shooter =>
    (position) =>
      timed("A shot", rules.name, () => shooters[level](position, random));
  playBattle(rules, [timing("admiral"), timing("nemesis")], [fleet, randomFleet(rules, random)], random);

  const hunt = sinkFleet(rules, shooters.deckhand, fleet, random);
  const allWounded = reportShots(
    fleet,
    fleet.flatMap((ship) => cellsOf(ship).filter((cell) => cell !== ship.to && random() < 0.8)),
  );
  for (const shots of [hunt.slice(0, hunt.length / 3), allWounded]) {
    const position = { rules, shots };
    timing("admiral")(position, random);
    timed("A move's grades", rules.name, () => gradeMove(position, unfiredCells(position).slice(0, 1)));
  }
}

export function bounds(): void {
  const names = everyFleet();
  const accepted = names.filter((name) => timed("Accepting or refusing", name, () => parseRules(name)).ok);
  const drawn = Array.from({ length: triedRules }, () => pick(accepted, random) + pick(["", ":salvo"], random));
  for (const name of ["german", "10:5,5,5,5,5,5,5,5,5,5", "7:5,5,4,4,3,3,2,2,1,1:salvo", ...drawn])
    tryOut(unwrap(parseRules(name)));

  console.log(`Of ${names.length} kinds of fleet, ${accepted.length} have room. The slowest of each step:`);
  for (const [step, { ms, rules }] of slowest) console.log(`  ${step}: ${ms.toFixed(0)} ms, under ${rules}`);
  console.log(`The most memory: ${(process.resourceUsage().maxRSS / 1024).toFixed(0)} MB`);
}
