import { hasPar } from "../ledger/has-par";
import { isSureHit, type Ledger, ledgerOf, luckOfShots } from "../ledger/hunt";
import { modelFor } from "../ledger/model";
import type { Outlook } from "../ledger/outlook";
import { forecastsOf, winChances } from "../ledger/race";
import { allShots, type Game } from "../record/game";
import { type RuleSet, rulesNamed } from "../rules/rule-set";
import { type BySeat, bySeat, opponentOf, type Seat, seats } from "../rules/seat";
import { type Shot, shotsBy, sinksFleet } from "../rules/shot";
import { mean } from "../statistics";
import { isFaulty, type Judgement, qualityOf } from "./grade";
import type { GradedReview } from "./graded-review";
import { gradeGame } from "./graded-review";
import { type Analyst, type JudgedHunt, judgeHunt } from "./judge-hunt";
import type { Lesson } from "./lesson";
import { type Hiding, type Past, readHunt, type Study } from "./reading";
import { type Verdict, verdictOf } from "./story";

/** Raise it whenever a review of the same game would come out differently. All that is stored of them is then made again. */
export const reviewVersion = 4;

export type ReviewedShot = Judgement &
  Pick<Shot, "seat" | "result"> & {
    /** Its part of its player's luck, in shots. */
    luck: number;
    lessons: Lesson[];
    /** Only for a shot that followed the opponent's habits, in a hunt that gained by it: its chance by those habits. */
    habitChance?: number;
  };

/** Shots are named by their index in the review. */
export type PlayerReview = Ledger & {
  hits: number;
  /** The part of `luck` that came from following the opponent's habits. */
  reading: number;
  /** The mean quality of their shots, from 0 to 100. Null for a player who fired none. */
  accuracy: number | null;
  /** Up to three shots below Good, the one that cost most first. */
  costliest: number[];
  /** Null where no one shot brought or took much. */
  luckiest: number | null;
  unluckiest: number | null;
};

/** Under rules that have a par. */
export type WeighedReview = {
  version: number;
  verdict: Verdict | null;
  players: BySeat<PlayerReview>;
  /** Those of `allShots`. */
  shots: ReviewedShot[];
  /** Seat 0's, at the start and after each shot. */
  winChances: number[];
  /** Null for a player whose past is not known: the computer, or anyone in a record from elsewhere. */
  hiding: BySeat<Hiding | null>;
};

export type Review = WeighedReview | GradedReview;

/** For someone who hunted alone. */
export type HuntReview = { player: PlayerReview; shots: ReviewedShot[] };

type Played = Pick<Game, "rules" | "shots" | "unlanded">;
type ReviewedHunt = { choices: ReviewedShot[]; outlooks: Outlook[]; reading: number };

/** In shots. Good luck comes in few large lumps, and bad luck in many small ones. */
const leastLuckOfNote = { good: 1, bad: 0.5 };

function reviewShots(fired: readonly Shot[], { shots, end, sightings = [] }: JudgedHunt): ReviewedHunt {
  const outlooks = [...shots.map(({ outlook }) => outlook), end];
  const lucks = luckOfShots({ choices: shots.map(({ judgement }) => judgement), outlooks });
  const choices = fired.flatMap(({ seat, result }, index) => {
    const judged = shots[index];
    return judged ? { seat, result, ...judged.judgement, luck: lucks[index] ?? 0, lessons: judged.lessons } : [];
  });
  const read = readHunt(choices, sightings);
  return { choices: read.shots, outlooks, reading: read.reading };
}

function reviewPlayer(rules: RuleSet, hunt: ReviewedHunt, all: readonly ReviewedShot[]): PlayerReview {
  const own = hunt.choices;
  const most = (shots: ReviewedShot[], amountOf: (shot: ReviewedShot) => number): number[] =>
    shots.sort((one, other) => amountOf(other) - amountOf(one)).map((shot) => all.indexOf(shot));
  const unread = own.filter(({ habitChance }) => habitChance === undefined);
  const lucky = unread.filter(
    (shot) => shot.result !== "miss" && !isSureHit(shot) && shot.luck >= leastLuckOfNote.good,
  );
  const unlucky = unread.filter(
    (shot) => shot.result === "miss" && shot.chance > 0 && shot.luck <= -leastLuckOfNote.bad,
  );
  return {
    ...ledgerOf(rules, hunt),
    hits: own.filter(({ result }) => result !== "miss").length,
    reading: hunt.reading,
    accuracy: own.length > 0 ? 100 * mean(own.map(qualityOf)) : null,
    costliest: most(unread.filter(isFaulty), ({ aimCost }) => aimCost).slice(0, 3),
    luckiest: most(lucky, ({ luck }) => luck)[0] ?? null,
    unluckiest: most(unlucky, ({ luck }) => -luck)[0] ?? null,
  };
}

export async function reviewHunt(rules: RuleSet, shots: readonly Shot[], analyst: Analyst): Promise<HuntReview> {
  const hunt = reviewShots(shots, await judgeHunt({ rules, shots }, analyst));
  return { player: reviewPlayer(rules, hunt, hunt.choices), shots: hunt.choices };
}

/** A shot is judged by what its player knew. `pasts` are the players' earlier fleets, where the site has them. */
export async function reviewGame(
  game: Played & Pick<Game, "fleets">,
  analyst: Analyst,
  pasts: BySeat<Past | null> = [null, null],
): Promise<Review> {
  const rules = rulesNamed(game.rules);
  const study = async (seat: Seat): Promise<Study | null> =>
    pasts[seat] && analyst.study(rules, pasts[seat], game.fleets[seat]);
  const studies = [await study(0), await study(1)] as const;
  const hiding = bySeat((seat) => studies[seat]?.hiding ?? null);
  if (!hasPar(rules)) return { version: reviewVersion, ...(await gradeGame(game, analyst)), hiding };
  const judge = (seat: Seat): Promise<JudgedHunt> =>
    judgeHunt({ rules, shots: shotsBy(seat, allShots(game)) }, analyst, studies[opponentOf(seat)]?.model);
  return { ...reviewOf(game, [await judge(0), await judge(1)]), hiding };
}

export function reviewOf(game: Played, judged: BySeat<JudgedHunt>): WeighedReview {
  const rules = rulesNamed(game.rules);
  const fired = allShots(game);
  const hunts = bySeat((seat) => reviewShots(shotsBy(seat, fired), judged[seat]));
  const queues = bySeat((seat) => [...hunts[seat].choices]);
  const shots = fired.flatMap(({ seat }) => queues[seat].shift() ?? []);
  const players = bySeat((seat) => reviewPlayer(rules, hunts[seat], shots));
  const chances = winChances(
    bySeat((seat) => forecastsOf(modelFor(rules), hunts[seat])),
    fired.map(({ seat }) => seat),
  );
  const sinker = seats.find((seat) => sinksFleet(rules, shotsBy(seat, game.shots)));
  return {
    version: reviewVersion,
    verdict: sinker === undefined ? null : verdictOf(players, sinker),
    players,
    shots,
    winChances: chances,
    hiding: [null, null],
  };
}
