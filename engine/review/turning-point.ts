import type { Game } from "../record/game";
import { lengthOf } from "../rules/placement";
import { openHits, type Position, shipsAfloat } from "../rules/position";
import { rulesNamed, type ShipClass } from "../rules/rule-set";
import type { Seat } from "../rules/seat";
import { type Shot, shotsBy } from "../rules/shot";
import { isFaulty } from "./grade";
import { isWeighed } from "./is-weighed";
import type { Review, ReviewedShot } from "./review";
import { storyOf } from "./story";

/** Why a shot moved the chance to win as far as it did. */
export type Cause =
  /** A hit that helped its player: the one that won, the sinking of the shortest ship afloat, a first hit, or any other. */
  | { kind: "lastHit" | "found" | "hit" }
  | { kind: "sankShortest"; ship: ShipClass }
  /** A hit that followed the opponent's habits, by which it had this chance. */
  | { kind: "read"; chance: number }
  /** A miss that hurt its player: mostly by its choice, mostly by bad luck, or only because the race was so close. */
  | { kind: "poorChoice" | "unlucky" | "close" }
  /** A miss that ruled out enough to help its player, and a hit that showed the rest to be harder than it had looked. */
  | { kind: "ruledOut" | "harder" };

/** `index` is the shot's, and `before` and `after` are the winner's chances. */
export type TurningPoint = { index: number; winner: Seat; before: number; after: number; cause: Cause };

/** A game with no swing this large was decided by no one shot. */
const leastSwing = 0.05;

/** Null if the shot itself does not explain a swing that way. */
function causeOf(position: Position, { sunk }: Shot, judged: ReviewedShot, helped: boolean): Cause | null {
  const { result, chance, luck, aimCost } = judged;
  const shotsSaved = luck - aimCost;
  if (chance === 0 || chance >= 0.995 || (helped ? shotsSaved < 0.5 : shotsSaved > -0.3)) return null;
  if (judged.habitChance !== undefined)
    return helped && result !== "miss" ? { kind: "read", chance: judged.habitChance } : null;
  if (result === "miss") {
    if (helped) return { kind: "ruledOut" };
    // Earlier on, a slip moves the chance by what it foretells of the player, and not by what it did.
    if (isFaulty(judged) && shipsAfloat(position).length > 2) return null;
    if (isFaulty(judged) && aimCost >= -luck && chance < 0.8 * judged.solverChance) return { kind: "poorChoice" };
    return { kind: chance >= 0.4 ? "unlucky" : "close" };
  }
  if (!helped) return { kind: "harder" };
  const afloat = shipsAfloat(position).map(({ length }) => length);
  if (sunk && afloat.length === 1) return { kind: "lastHit" };
  if (sunk && lengthOf(sunk) === Math.min(...afloat) && lengthOf(sunk) < Math.max(...afloat))
    return { kind: "sankShortest", ship: sunk.ship };
  return { kind: openHits(position).length === 0 ? "found" : "hit" };
}

/** The largest swing to the winner since they were last behind, of those that their shot explains. Null unless the winner led. */
export function turningPointOf(
  game: Pick<Game, "rules" | "shots" | "winner" | "by">,
  review: Review,
): TurningPoint | null {
  const { winner, shots } = game;
  if (winner === null || !isWeighed(review) || !["won", "swept", "ahead"].includes(storyOf(review.players, game).kind))
    return null;
  const chances = review.winChances.map((first) => (winner === 0 ? first : 1 - first));
  const lastBehind = chances.findLastIndex((chance) => chance < 0.5);
  const swings = shots
    .map((shot, index) => ({ shot, index, before: chances[index] ?? 0, after: chances[index + 1] ?? 0 }))
    .filter(({ index, before, after }) => index >= lastBehind && after - before >= leastSwing)
    .sort((one, other) => other.after - other.before - (one.after - one.before));

  for (const { shot, ...swing } of swings) {
    const judged = review.shots[swing.index];
    const position = { rules: rulesNamed(game.rules), shots: shotsBy(shot.seat, shots.slice(0, swing.index)) };
    const cause = judged && causeOf(position, shot, judged, shot.seat === winner);
    if (cause) return { ...swing, winner, cause };
  }
  return null;
}
