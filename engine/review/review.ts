import type { Cell } from "../rules/cell";
import type { Position } from "../rules/position";
import type { RuleSet } from "../rules/rule-set";
import { type BySeat, bySeat, type Seat } from "../rules/seat";
import { type Shot, shotsBy } from "../rules/shot";
import { winChances } from "./forecast";
import { type CostedJudgement, isFaulty, type Judgement, qualityOf } from "./grade";
import type { Signs } from "./signs";

/** Raise it whenever a review of the same game would come out differently. Stored ones are then made again. */
export const reviewVersion = 1;

export type ReviewedShot = Judgement & Pick<Shot, "seat" | "result">;

export type PlayerReview = {
  shots: number;
  hits: number;
  /** The mean quality of their shots, from 0 to 100. Null for a player who fired none. */
  accuracy: number | null;
  /** Hits made, less hits expected. */
  luck: number;
  /** The indexes of up to three shots that gave up the most chance, the worst first. */
  costliest: number[];
};

export type Review = {
  version: number;
  players: BySeat<PlayerReview>;
  shots: ReviewedShot[];
  /** Seat 0's, at the start and after each shot. */
  winChances: number[];
};

/** The slow steps, so that a server can hand each to a worker. */
export type Analyst = {
  judge(position: Position, cell: Cell, isHurried: boolean): CostedJudgement | Promise<CostedJudgement>;
  signs(position: Position): Signs[] | Promise<Signs[]>;
};

/**
 * Once the estimates for one player's shots have cost this much, the rest are hurried. That bounds the time of a game
 * made to be slow, and is well above what even random shooting costs.
 */
export const costPerPlayer = 50_000_000;

/** It needs no fleets: a shot is judged by what its player knew. */
export async function reviewGame(rules: RuleSet, shots: readonly Shot[], analyst: Analyst): Promise<Review> {
  const reviewed: ReviewedShot[] = [];
  const spent = bySeat(() => 0);
  for (const [index, { seat, cell, result }] of shots.entries()) {
    const position = { rules, shots: shotsBy(seat, shots.slice(0, index)) };
    const { cost, ...judgement } = await analyst.judge(position, cell, spent[seat] >= costPerPlayer);
    spent[seat] += cost;
    reviewed.push({ seat, result, ...judgement });
  }
  const signsOf = (seat: Seat): ReturnType<Analyst["signs"]> => analyst.signs({ rules, shots: shotsBy(seat, shots) });
  return {
    version: reviewVersion,
    players: bySeat((seat) => reviewPlayer(reviewed, seat)),
    shots: reviewed,
    winChances: winChances(rules, shots, [await signsOf(0), await signsOf(1)]),
  };
}

export function reviewPlayer(all: readonly ReviewedShot[], seat: Seat): PlayerReview {
  const own = all.filter((shot) => shot.seat === seat);
  const total = (amountOf: (shot: ReviewedShot) => number): number =>
    own.reduce((sum, shot) => sum + amountOf(shot), 0);
  const hits = total(({ result }) => Number(result !== "miss"));
  const costOf = ({ solverChance, chance }: ReviewedShot): number => solverChance - chance;
  const faulty = own.filter(isFaulty);
  return {
    shots: own.length,
    hits,
    accuracy: own.length > 0 ? (100 * total(qualityOf)) / own.length : null,
    luck: hits - total(({ chance }) => chance),
    costliest: faulty
      .sort((one, other) => costOf(other) - costOf(one))
      .slice(0, 3)
      .map((shot) => all.indexOf(shot)),
  };
}
