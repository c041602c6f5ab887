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

export const tournamentTasks = [matchingTask];
