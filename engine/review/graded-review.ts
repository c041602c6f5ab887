// The review of a game whose rules have no par. It has each shot's odds and grade, and none of the ledger.

import type { Game } from "../record/game";
import { rulesNamed } from "../rules/rule-set";
import type { BySeat, Seat } from "../rules/seat";
import { bySeat } from "../rules/seat";
import type { Shot } from "../rules/shot";
import { movesOf } from "../rules/turns";
import { mean } from "../statistics";
import { costOf, isFaulty, qualityOf } from "./grade";
import type { GradedMove } from "./grade-move";
import type { Analyst } from "./judge-hunt";
import { effortPerPlayer } from "./judge-hunt";
import type { PlayerReview, WeighedReview } from "./review";

export type GradedShot = GradedMove["shots"][number] &
  Pick<Shot, "seat" | "result"> & { luck: null; habitChance?: never };

export type GradedPlayer = Pick<PlayerReview, "shots" | "hits" | "accuracy" | "costliest"> &
  Record<"par" | "aim" | "luck" | "left" | "luckiest" | "unluckiest", null> & { reading: 0 };

export type GradedReview = Pick<WeighedReview, "version" | "hiding"> & {
  verdict: null;
  players: BySeat<GradedPlayer>;
  shots: GradedShot[];
  winChances: [];
};

function playerOf(seat: Seat, all: readonly GradedShot[]): GradedPlayer {
  const own = all.filter((shot) => shot.seat === seat);
  const worstFirst = own.filter(isFaulty).sort((one, other) => costOf(other) - costOf(one));
  return {
    shots: own.length,
    hits: own.filter(({ result }) => result !== "miss").length,
    accuracy: own.length > 0 ? 100 * mean(own.map(qualityOf)) : null,
    costliest: worstFirst.slice(0, 3).map((shot) => all.indexOf(shot)),
    ...{ par: null, aim: null, luck: null, left: null, luckiest: null, unluckiest: null, reading: 0 },
  };
}

export async function gradeGame(
  game: Pick<Game, "rules" | "shots" | "unlanded">,
  analyst: Analyst,
): Promise<Omit<GradedReview, "version" | "hiding">> {
  const rules = rulesNamed(game.rules);
  const [known, spent]: [BySeat<Shot[]>, [number, number]] = [
    [[], []],
    [0, 0],
  ];
  const shots: GradedShot[] = [];
  for (const move of [...movesOf(rules, game.shots), ...game.unlanded.map((shot) => [shot])]) {
    const seat = move[0]?.seat ?? 0;
    const cells = move.map(({ cell }) => cell);
    const graded = await analyst.grade({ rules, shots: [...known[seat]] }, cells, spent[seat] >= effortPerPlayer);
    spent[seat] += graded.effort;
    known[seat].push(...move);
    shots.push(
      ...graded.shots.map((shot, place) => ({ ...shot, seat, result: move[place]?.result ?? "miss", luck: null })),
    );
  }
  return { verdict: null, players: bySeat((seat) => playerOf(seat, shots)), shots, winChances: [] };
}
