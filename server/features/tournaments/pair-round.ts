import type { ArenaWave } from "@/engine/tournament/arena";
import type { Pair } from "@/engine/tournament/event";
import { knockoutRound } from "@/engine/tournament/knockout";
import { tableRound } from "@/engine/tournament/round-robin";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import { onlineAmong } from "@/server/core/users/presence";
import type { Runtime } from "@/server/runtime/runtime";
import { unpairedIn } from "./lifecycle";
import type { StoredEvent } from "./stored-event";
import { activeIn, bySeed, countedPairings } from "./stored-event";
import { matchingTask } from "./tasks";

/** In an arena, asking for the tournament counts as being present for this long. */
const presentForMs = 15_000;
/** In an arena, time to see a result before the next match. */
const arenaRestMs = 2500;

/** The pairs of the next round, or of an arena's next wave. */
export async function pairRound(runtime: Runtime, event: StoredEvent): Promise<Pair[]> {
  const { format, lastRound } = event.row;
  const round = event.row.round + 1;
  const pairings = countedPairings(event);
  const seeded = bySeed(event.entrants).flatMap(({ number, seed }) => (seed === null ? [] : number));
  switch (format) {
    case "roundRobin":
      return tableRound(seeded, round).filter(([, second]) => second !== null);
    case "knockout":
      return knockoutRound(seeded, pairings, round);
    case "swiss": {
      const active = bySeed(activeIn(event)).map(({ number }) => number);
      return runtime.workers.run(matchingTask, {
        swiss: { seeded, active, pairings, round, rounds: lastRound ?? round },
      });
    }
    case "arena": {
      const wave = await whoIsInArena(runtime, event);
      return wave.free.length < 2 ? [] : runtime.workers.run(matchingTask, { arena: { ...wave, pairings } });
    }
  }
}

async function whoIsInArena(runtime: Runtime, event: StoredEvent): Promise<Omit<ArenaWave, "pairings">> {
  const unpaired = unpairedIn(event);
  if (unpaired.length < 2) return { free: [], activeCount: 0 };
  const now = runtime.now();
  const userIds = unpaired.map(({ userId }) => userId);
  const online = new Set(await onlineAmong(runtime, userIds));
  const elsewhere = new Set(
    (await liveSeatsOf(runtime.db, userIds)).flatMap(({ userId, live }) => (live === "clocked" ? userId : [])),
  );
  const resting = new Set(
    event.pairings.flatMap(({ dueAt, first, second }) => (now < dueAt + arenaRestMs ? [first, second] : [])),
  );
  const present = unpaired.filter(
    ({ userId, seenAt }) => (online.has(userId) || now < seenAt + presentForMs) && !elsewhere.has(userId),
  );
  return {
    free: present.map(({ number }) => number).filter((number) => !resting.has(number)),
    activeCount: present.length + activeIn(event).length - unpaired.length,
  };
}

export function addPairings(event: StoredEvent, pairs: readonly Pair[], now: number): void {
  const { row, pairings } = event;
  if (row.format !== "arena") Object.assign(row, { round: row.round + 1, nextRoundAt: null });
  for (const [first, second] of pairs) {
    pairings.push({
      tournamentId: row.id,
      number: pairings.length + 1,
      round: row.format === "arena" ? null : row.round,
      first,
      second,
      matchIds: [],
      isPlaying: false,
      firstWins: 0,
      secondWins: 0,
      dueAt: now,
      decidedBy: second === null ? "bye" : null,
      winner: second === null ? first : null,
    });
  }
}
