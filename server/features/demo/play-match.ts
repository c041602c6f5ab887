import type { Shooter } from "@/engine/computer/choose-move";
import type { LevelName } from "@/engine/computer/levels";
import { computerFleet } from "@/engine/computer/place";
import { shooters, shooterWith } from "@/engine/computer/shoot";
import type { RankedRules } from "@/engine/ladder";
import type { Random } from "@/engine/random";
import { standardControl } from "@/engine/rules/clock";
import { fire } from "@/engine/rules/fire";
import type { Fleet } from "@/engine/rules/fleet";
import type { LiveMatch } from "@/engine/rules/match";
import { expire, type Match, placeFleet, resign, startMatch } from "@/engine/rules/match";
import { unwrap } from "@/engine/rules/result";
import type { RuleSet } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import { type BySeat, bySeat, opponentOf, seats } from "@/engine/rules/seat";
import { shotsBy } from "@/engine/rules/shot";
import { solverShot } from "@/engine/solver/solver-shot";
import { createMatches } from "@/server/core/matches/create-matches";
import { loadMatch } from "@/server/core/matches/load-match";
import { newSalt } from "@/server/core/matches/salt";
import { saveMatch } from "@/server/core/matches/save-match";
import type { Viewer } from "@/server/core/users/session";
import { newId } from "@/server/runtime/id";
import type { Runtime } from "@/server/runtime/runtime";
import { inTransaction } from "@/server/runtime/transaction";
import { fleetWith, habitOf } from "./hide-fleet";

/** `skill` runs from 0, as the Bosun, to 1, as the solver. */
export type DemoPlayer = { viewer: Viewer; skill: number };
export type Pairing = { sides: BySeat<DemoPlayer | { level: LevelName }>; rules: RankedRules; endedAt: number };

const chanceEachShot = { resigning: 0.0008, vanishing: 0.0003 };

export function shooterOf(side: Pairing["sides"][number], random: Random): Shooter {
  if ("level" in side) return shooters[side.level];
  const draw = 2 * side.skill - random();
  return draw < 0 ? shooters.bosun : draw < 1 ? shooters.captain : solverShot;
}

/** The strongest players know their opponents' habits, so that some reviews tell of reading. */
function readerOf(
  side: Pairing["sides"][number],
  other: Pairing["sides"][number],
  rules: RuleSet,
  random: Random,
): Shooter | null {
  const habit = "viewer" in other && habitOf(other.viewer.username, rules);
  if ("level" in side || side.skill < 0.7 || !habit) return null;
  return shooterWith(
    "nemesis",
    rules,
    Array.from({ length: 5 }, () => fleetWith(habit, rules, random)),
  );
}

function fleetOf(side: Pairing["sides"][number], rules: RuleSet, random: Random): Fleet {
  if ("level" in side) return computerFleet(side.level, rules, random);
  const habit = habitOf(side.viewer.username, rules);
  return habit
    ? fleetWith(habit, rules, random)
    : computerFleet(side.skill > 0.5 ? "admiral" : "captain", rules, random);
}

/** The engine plays it through in memory, and it is then ended and rated like any other. */
export async function playDemoMatch(
  runtime: Runtime,
  { sides, rules: name, endedAt }: Pairing,
  random: Random,
): Promise<string> {
  const computerSeat = seats.find((seat) => "level" in sides[seat]) ?? null;
  const start = startMatch({ rules: rulesNamed(name), control: standardControl, computerSeat }, endedAt - 6 * 60_000);
  const match = playThrough(start, sides, random);
  const id = newId();
  const entrants = bySeat((seat) => {
    const side = sides[seat];
    return "level" in side ? side : { userId: side.viewer.id };
  });
  const hasBot = sides.some((side) => "viewer" in side && side.viewer.kind === "bot");
  const kind =
    computerSeat === null
      ? ({ origin: "lobby", ladder: hasBot ? "bots" : name, hasBot } as const)
      : ({ origin: "computer", ladder: "solo" } as const);
  await inTransaction(runtime, (tx) =>
    createMatches(tx, [
      { id, match: start, createdAt: start.clock.startedAt, entrants, score: null, downtimeMs: 0, ...kind },
    ]),
  );
  await saveMatch(runtime, await loadMatch(runtime, id), match, endedAt);
  return id;
}

/** A match that has just started, played to its end. */
export function playThrough(start: LiveMatch, sides: Pairing["sides"], random: Random): Match {
  const { rules, computerSeat } = start.terms;
  let time = start.clock.startedAt;
  let match: Match = start;
  for (const seat of seats) {
    const side = sides[seat];
    const fleet = fleetOf(side, rules, random);
    match = unwrap(placeFleet(match, { seat, fleet, salt: newSalt() }, time));
  }
  const readers = bySeat((seat) => readerOf(sides[seat], sides[opponentOf(seat)], rules, random));
  while (match.phase === "battle") {
    const { turn: seat, shots } = match;
    const whim = seat === computerSeat ? 1 : random();
    time += Math.round(1000 + 3000 * random());
    if (whim < chanceEachShot.vanishing) match = expire(match, Number.POSITIVE_INFINITY);
    else if (whim < chanceEachShot.vanishing + chanceEachShot.resigning) match = unwrap(resign(match, seat));
    else {
      const cell = (readers[seat] ?? shooterOf(sides[seat], random))({ rules, shots: shotsBy(seat, shots) }, random);
      match = unwrap(fire(match, { seat, cell, index: shots.length }, time));
    }
  }

  return match;
}
