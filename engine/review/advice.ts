// What a player could do better, from the kinds of shot with which they gave up the most.

import type { Game } from "../record/game";
import { type Cell, shareSide } from "../rules/cell";
import { touchingHits } from "../rules/fits";
import { openHits } from "../rules/position";
import { ruleSets } from "../rules/rule-set";
import type { Seat } from "../rules/seat";
import { shotsBy } from "../rules/shot";
import { isFaulty, qualityOf } from "./grade";
import type { Review } from "./review";

type Played = Pick<Game, "rules" | "shots">;
type Judged = Pick<Review, "shots">;

/** `evidence` goes after a number of shots. */
const lessons = {
  wasted: { tip: "Check that a ship still fits before you fire.", evidence: "went where no ship could be" },
  straying: { tip: "After a hit, finish that ship before you look elsewhere.", evidence: "left a damaged ship alone" },
  finishing: {
    tip: "Around a hit, follow the line of hits, or try the side with most room.",
    evidence: "took a less likely cell while a ship was damaged",
  },
  touching: {
    tip: "Hits side by side that no one ship fits are two ships. Try each across the line.",
    evidence: "took a less likely cell where two ships touched",
  },
  searching: {
    tip: "Search the widest open water, where the ships that are left fit in most ways.",
    evidence: "searched where few ships would fit",
  },
};

export type Lesson = (typeof lessons)[keyof typeof lessons];

/** For one shot. Null if it was good enough. */
export function lessonOf({ rules, shots }: Played, review: Judged, index: number): Lesson | null {
  const shot = review.shots[index];
  if (!shot || !isFaulty(shot)) return null;
  if (shot.grade === "wasted") return lessons.wasted;
  const position = { rules: ruleSets[rules], shots: shotsBy(shot.seat, shots.slice(0, index)) };
  const isBesideHit = (cell: Cell): boolean => openHits(position).some((hit) => shareSide(hit, cell));
  if (isBesideHit(shot.cell)) return touchingHits(position) ? lessons.touching : lessons.finishing;
  return isBesideHit(shot.solverCell) ? lessons.straying : lessons.searching;
}

/** `example` is the index of the worst of its `shots`. */
export type Advice = Lesson & { shots: number; example: number };

/** The lesson whose shots cost the most accuracy. Null if every shot was good enough. */
export function adviceFor(game: Played, review: Judged, seat: Seat): Advice | null {
  const worstFirst = review.shots
    .flatMap((shot, index) =>
      shot.seat === seat ? { index, lesson: lessonOf(game, review, index), cost: 1 - qualityOf(shot) } : [],
    )
    .sort((one, other) => other.cost - one.cost);
  const [worst] = Object.values(lessons)
    .map((lesson) => {
      const own = worstFirst.filter((each) => each.lesson === lesson);
      return { lesson, own, cost: own.reduce((sum, { cost }) => sum + cost, 0) };
    })
    .sort((one, other) => other.cost - one.cost);
  return worst?.own[0] ? { ...worst.lesson, shots: worst.own.length, example: worst.own[0].index } : null;
}
