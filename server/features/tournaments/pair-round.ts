import type { ArenaPlayer, ArenaWave } from "@/engine/tournament/arena";
import { leadIn } from "@/engine/tournament/first-shots";
import type { Pair } from "@/engine/tournament/formats";
import { knockoutRound } from "@/engine/tournament/knockout";
import { tableRound } from "@/engine/tournament/round-robin";
import { liveSeatsOf } from "@/server/core/matches/live-match";
import { onlineAmong } from "@/server/core/users/presence";
import type { Runtime } from "@/server/runtime/runtime";
import { countedPairings, readHistory } from "./history";
import { unpairedIn } from "./lifecycle";
import type { StoredTournament } from "./stored-tournament";
import { activeIn, bySeed, entrantNumbered, pairingCount } from "./stored-tournament";
import { matchingTask } from "./tasks";

/** In an arena, asking for the tournament counts as being present for this long. */
const presentForMs = 15_000;
/** In an arena, time to see a result before the next match. */
const arenaRestMs = 2500;

/** The pairs of the next round, or of an arena's next wave. */
export async function pairRound(runtime: Runtime, stored: StoredTournament): Promise<Pair[]> {
  const { format, lastRound } = stored.row;
  if (format === "arena") {
    const arena = await whoIsInArena(runtime, stored);
    return arena.free.length < 2 ? [] : runtime.workers.run(matchingTask, { arena });
  }
  const round = stored.row.round + 1;
  const seeded = bySeed(stored.entrants).flatMap(({ number, seed }) => (seed === null ? [] : number));
  if (format === "roundRobin") return tableRound(seeded, round).filter(([, second]) => second !== null);
  const pairings = countedPairings(await readHistory(runtime.db, stored));
  if (format === "knockout") return knockoutRound(seeded, pairings, round);
  const active = bySeed(activeIn(stored)).map(({ number }) => number);
  return runtime.workers.run(matchingTask, {
    swiss: { active, pairings, roundsLeft: (lastRound ?? round) - round + 1 },
  });
}

async function whoIsInArena(runtime: Runtime, stored: StoredTournament): Promise<ArenaWave> {
  const unpaired = unpairedIn(stored);
  if (unpaired.length < 2) return { free: [], activeCount: 0 };
  const { now } = stored;
  const userIds = unpaired.map(({ userId }) => userId);
  const online = new Set(await onlineAmong(runtime, userIds));
  const elsewhere = new Set(
    (await liveSeatsOf(runtime.db, userIds)).flatMap(({ userId, live }) => (live === "clocked" ? userId : [])),
  );
  const present = unpaired.filter(
    ({ userId, seenAt }) => (online.has(userId) || now < seenAt + presentForMs) && !elsewhere.has(userId),
  );
  const free = present.flatMap(({ number: player, arenaPoints: points, firstShotLead, lastPairing }): ArenaPlayer[] => {
    const last = stored.pairings.find(({ number }) => number === lastPairing);
    if (!last) return [{ player, points, firstShotLead, last: null }];
    const isResting = now < last.dueAt + arenaRestMs;
    return isResting
      ? []
      : [{ player, points, firstShotLead, last: { number: last.number, players: [last.first, last.second] } }];
  });
  return { free, activeCount: present.length + activeIn(stored).length - unpaired.length };
}

export function addPairings(stored: StoredTournament, pairs: readonly Pair[]): void {
  const { row, pairings, now } = stored;
  if (row.format !== "arena") Object.assign(row, { round: row.round + 1, nextRoundAt: null });
  for (const pair of pairs) {
    const [first, second] = pair;
    const number = pairingCount(stored) + 1;
    for (const player of second === null ? [first] : [first, second]) {
      const entrant = entrantNumbered(stored, player);
      entrant.lastPairing = number;
      entrant.firstShotLead += leadIn(pair, player);
    }
    pairings.push({
      tournamentId: row.id,
      number,
      version: row.version,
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
