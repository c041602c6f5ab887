import { and, desc, eq, notInArray, notLike, type SQL } from "drizzle-orm";
import type { Database } from "@/db/connection";
import { matches, seats } from "@/db/schema/matches";
import { allCells, type Cell, cellAtIndex, largestBoard } from "@/engine/rules/cell";
import { parseFleetText } from "@/engine/rules/fleet";
import { cellsOf } from "@/engine/rules/placement";
import { unwrap } from "@/engine/rules/result";
import { longestShip, mostShips, presetNames, presets, rulesNamed } from "@/engine/rules/rule-set";
import { bySeat } from "@/engine/rules/seat";
import { replayShots, shotsBy } from "@/engine/rules/shot";

/** By a cell's index: in how many of `matches` the player had a ship there, and fired one of their first shots there. */
export type HabitMaps = { matches: number; firstShots: number; ships: number[]; openings: number[] };

const mappedMatches = 40;
const firstShots = 5;
/** Enough to hold a player's first shots, even if the other hits with all of the largest fleet's cells meanwhile. */
const shotsReplayed = 2 * firstShots + mostShips * longestShip;

const smallPresets = presetNames.filter((name) => presets[name].size < largestBoard);
/** Other rules spell their size first, and only the full board's has two digits. */
const isOnFullBoard = and(notInArray(matches.rules, smallPresets), notLike(matches.rules, "_:%"));

/** `finished` picks the player's seats in finished matches: a live fleet must never show here. */
export async function habitMapsOf(db: Database, finished: SQL | undefined): Promise<HabitMaps> {
  const rows = await db
    .select({
      seat: seats.seat,
      rules: matches.rules,
      fleet0: matches.fleet0,
      fleet1: matches.fleet1,
      shots: matches.shots,
    })
    .from(seats)
    .innerJoin(matches, eq(matches.id, seats.matchId))
    .where(and(finished, isOnFullBoard))
    .orderBy(desc(seats.finishedAt))
    .limit(mappedMatches);

  const played = rows.map((row) => {
    const rules = rulesNamed(row.rules);
    const fleets = bySeat((seat) => unwrap(parseFleetText(rules, row[`fleet${seat}`] ?? "")));
    const shots = shotsBy(row.seat, replayShots(rules, fleets, row.shots.slice(0, shotsReplayed).map(cellAtIndex)));
    return { ships: fleets[row.seat].flatMap(cellsOf), openings: shots.slice(0, firstShots).map(({ cell }) => cell) };
  });
  return {
    matches: played.length,
    firstShots,
    ships: tally(played.flatMap(({ ships }) => ships)),
    openings: tally(played.flatMap(({ openings }) => openings)),
  };
}

function tally(cells: readonly Cell[]): number[] {
  const counts = new Map<Cell, number>();
  for (const cell of cells) counts.set(cell, (counts.get(cell) ?? 0) + 1);
  return allCells.map((cell) => counts.get(cell) ?? 0);
}
