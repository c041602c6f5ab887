// Why a game went as it did, in words that claim no more than the review's figures show.

import type { Game } from "../record/game";
import { type BySeat, bySeat, opponentOf, type Seat } from "../rules/seat";
import type { Review } from "./review";
import { type Audience, voiceOf } from "./voice";

export type Ending = Pick<Game, "winner" | "by">;

export type Story = {
  /** What won it. Null unless a fleet was sunk, and the winner was clearly ahead in aim or in luck. */
  verdict: "skill" | "luck" | "both" | null;
  sentence: string;
};

/** Each player must have fired this many shots before the two are compared. */
export const leastShotsToCompare = 10;
/** A smaller gap counts as none: in points of accuracy, and in hits. */
const leastGap = { accuracy: 4, luck: 1 };

export function isComparable({ players }: Review): boolean {
  return players.every(({ shots }) => shots >= leastShotsToCompare);
}

function leaderIn([first, second]: BySeat<number>, gap: number): Seat | null {
  if (Math.abs(first - second) < gap) return null;
  return first > second ? 0 : 1;
}

export function storyOf(review: Review, ending: Ending, audience: Audience): Story {
  const margin = marginOf(review, ending, audience);
  if (!isComparable(review)) return { verdict: null, sentence: `${margin} Too few shots to tell skill from luck.` };

  // Rounded as they are shown, so that a reader who checks the figures comes to the same.
  const accuracy = bySeat((seat) => Math.round(review.players[seat].accuracy ?? 0));
  const luckInTenths = bySeat((seat) => Number(review.players[seat].luck.toFixed(1)) * 10);
  const [aimer, lucky] = [leaderIn(accuracy, leastGap.accuracy), leaderIn(luckInTenths, leastGap.luck * 10)];

  const first = aimer ?? audience.you ?? ending.winner ?? 0;
  const figures = `(accuracy ${accuracy[first]} to ${accuracy[opponentOf(first)]})`;
  const aim =
    aimer === null ? `Aim was about even ${figures}` : `${voiceOf(audience, aimer).Who} aimed better ${figures}`;
  const sentence = `${margin} ${aim}, ${luckClause(aimer, lucky, audience)}.`;

  const [bySkill, byLuck] = [aimer === ending.winner, lucky === ending.winner];
  if (ending.by !== "sinking" || !(bySkill || byLuck)) return { verdict: null, sentence };
  return { verdict: bySkill && byLuck ? "both" : bySkill ? "skill" : "luck", sentence };
}

function luckClause(aimer: Seat | null, lucky: Seat | null, audience: Audience): string {
  if (lucky === null) return aimer === null ? "and so was luck" : "and luck was about even";
  const { who, was } = voiceOf(audience, lucky);
  return lucky === aimer ? `and ${was} luckier too` : `and ${who} ${was} luckier`;
}

const plurals = new Intl.PluralRules("en");
const hitsText = (count: number): string => `${count} ${plurals.select(count) === "one" ? "hit" : "hits"}`;

/** In hits, since nobody can know how many more shots the loser would have needed. */
function marginOf({ players }: Review, { winner, by }: Ending, audience: Audience): string {
  const seat = audience.you ?? winner ?? 0;
  const { Who, was } = voiceOf(audience, seat);
  const lead = players[seat].hits - players[opponentOf(seat)].hits;
  if (by === "sinking") return `${Who} ${seat === winner ? "won" : "lost"} by ${hitsText(Math.abs(lead))}.`;

  const standing = lead === 0 ? "level on hits" : `${hitsText(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;
  if (winner === null || by === null) return `${Who} ${was} ${standing} when the game stopped.`;
  const loser = voiceOf(audience, opponentOf(winner)).who;
  return `${Who} ${was} ${standing} when ${loser} ${by === "timeout" ? "ran out of time" : "resigned"}.`;
}
