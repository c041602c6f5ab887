// A series of games at one device. Players keep their places at the table, and take turns to have the first seat.

import type { LevelName } from "@/engine/computer/levels";
import { fitForRecord, makeRecord } from "@/engine/record/make-record";
import type { Cell } from "@/engine/rules/cell";
import { startClock } from "@/engine/rules/clock";
import { move } from "@/engine/rules/fire";
import type { Fleet } from "@/engine/rules/fleet";
import type { Match } from "@/engine/rules/match";
import type { RuleSetName } from "@/engine/rules/rule-set";
import { rulesNamed } from "@/engine/rules/rule-set";
import type { BySeat, Seat } from "@/engine/rules/seat";
import { bySeat, opponentOf, seats, withSeat } from "@/engine/rules/seat";
import type { Score } from "@/engine/rules/series";
import { swapped } from "@/engine/rules/series";
import type { Shot } from "@/engine/rules/shot";
import { replayShots, shotsBy, sinksFleet } from "@/engine/rules/shot";
import { turnsAfter } from "@/engine/rules/turns";

export type Table = {
  rules: RuleSetName;
  /** As typed, and perhaps empty. This and the other pairs are by place at the table. */
  names: BySeat<string>;
  /** The computer, if it has the second place. */
  level: LevelName | null;
  isHelped: BySeat<boolean>;
  /** Before the game that is on the table. */
  score: Score;
  /** Who fires first in it, or in the next if there is none. */
  first: Seat;
  game: { fleets: BySeat<Fleet | null>; cells: readonly Cell[] } | null;
};

export const longestName = 16;

export const emptyTable: Table = {
  rules: "quick",
  names: ["", ""],
  level: null,
  isHelped: [false, false],
  score: [0, 0],
  first: 0,
  game: null,
};

/** `turn` and `winner` are places, and so is each shot's seat. `due` is how many shots the next move has. */
export type Battle = { fleets: BySeat<Fleet>; shots: Shot[]; turn: Seat; due: number; winner: Seat | null };

/** Turns a place into its seat in this game, and a seat into its place. */
function across({ first }: Table, seat: Seat): Seat {
  return first === 0 ? seat : opponentOf(seat);
}

function bySeatOf<Value>({ first }: Table, byPlace: BySeat<Value>): BySeat<Value> {
  return first === 0 ? byPlace : swapped(byPlace);
}

/** Null until both fleets are placed. */
export function battleOf(table: Table): Battle | null {
  const [one, other] = table.game?.fleets ?? [];
  if (!table.game || !one || !other) return null;
  const rules = rulesNamed(table.rules);
  const seated = replayShots(rules, bySeatOf(table, [one, other]), table.game.cells);
  const shots = seated.map((shot) => ({ ...shot, seat: across(table, shot.seat) }));
  const { seat, due } = turnsAfter(rules, shots);
  const winner = seats.find((place) => sinksFleet(rules, shotsBy(place, shots))) ?? null;
  return { fleets: [one, other], shots, turn: across(table, seat), due, winner };
}

export function scoreOf(table: Table): Score {
  const winner = battleOf(table)?.winner;
  return bySeat((place) => table.score[place] + Number(winner === place));
}

/** A game that was not finished counts for nobody, and its first shot stays with the same player. */
export function clearTable(table: Table): Table {
  const isOver = (battleOf(table)?.winner ?? null) !== null;
  return { ...table, score: scoreOf(table), first: isOver ? opponentOf(table.first) : table.first, game: null };
}

export function startGame(table: Table): Table {
  return { ...clearTable(table), game: { fleets: [null, null], cells: [] } };
}

export function withFleet(table: Table, place: Seat, fleet: Fleet): Table {
  const { game } = table;
  return game && !game.fleets[place]
    ? { ...table, game: { ...game, fleets: withSeat(game.fleets, place, fleet) } }
    : table;
}

/** The table is unchanged unless these are the shots that are due from that place. */
export function withMove(table: Table, place: Seat, cells: readonly string[]): Table {
  const battle = battleOf(table);
  if (!table.game || !battle || battle.winner !== null) return table;
  const [first, second] = bySeatOf(table, battle.fleets);
  const rules = rulesNamed(table.rules);
  const shots = battle.shots.map((shot) => ({ ...shot, seat: across(table, shot.seat) }));
  const match: Match = {
    terms: { rules, control: null, computerSeat: null },
    phase: "battle",
    clock: startClock(null, 0),
    turn: across(table, battle.turn),
    fleets: [
      { fleet: first, salt: "" },
      { fleet: second, salt: "" },
    ],
    shots,
    thinkMs: [],
  };
  const next = move(match, { seat: across(table, place), cells, index: shots.length }, 0);
  return next.ok ? { ...table, game: { ...table.game, cells: next.value.shots.map(({ cell }) => cell) } } : table;
}

export function recordOf(table: Table, { fleets, shots, winner }: Battle, names: BySeat<string>): string {
  return makeRecord({
    rules: table.rules,
    names: bySeatOf(
      table,
      bySeat((place) => fitForRecord(names[place])),
    ),
    fleets: bySeatOf(table, fleets),
    shots,
    unlanded: [],
    winner: winner === null ? null : across(table, winner),
    by: winner === null ? null : "sinking",
    date: null,
    salts: [null, null],
  });
}
