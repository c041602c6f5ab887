import { secureRandom } from "@/engine/random";
import type { Fleet } from "@/engine/rules/fleet";
import { randomFleet } from "@/engine/rules/random-fleet";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { ArenaWave } from "@/engine/tournament/arena";
import { arenaWave } from "@/engine/tournament/arena";
import type { Pair } from "@/engine/tournament/formats";
import type { SwissRound } from "@/engine/tournament/swiss";
import { swissRound } from "@/engine/tournament/swiss";
import { priorities, type Task } from "@/server/runtime/tasks";

/** A matching of 256 players takes a quarter of a second, and looking ahead in a small Swiss up to a few. */
export const matchingTask: Task<{ swiss: SwissRound } | { arena: ArenaWave }, Pair[]> = {
  name: "tournamentMatching",
  priority: priorities.newMatch,
  timeLimitMs: 20_000,
  run: (request) => ("swiss" in request ? swissRound(request.swiss) : arenaWave(request.arena)),
};

const random = secureRandom();

/** A crowded fleet takes some milliseconds to draw, and a league's round may need 256. */
export const randomFleetsTask: Task<{ rules: RuleSetName; count: number }, Fleet[]> = {
  name: "randomFleets",
  priority: priorities.newMatch,
  timeLimitMs: 30_000,
  run: ({ rules, count }) => Array.from({ length: count }, () => randomFleet(rulesNamed(rules), random)),
};

export const tournamentTasks = [matchingTask, randomFleetsTask];
