import { type Audience, about } from "@/components/review/audience";
import { evidenceOf, tipOf } from "@/components/review/lesson-words";
import { luckText } from "@/components/review/shot-words";
import { turningPointText } from "@/components/review/story-words";
import { isFaulty } from "@/engine/review/grade";
import type { KeyShot } from "@/engine/review/key-shots";
import type { PlayerReview, Review, ReviewedShot } from "@/engine/review/review";

const titles = {
  costliest: {
    you: "Your costliest shot",
    they: "Their costliest shot",
    named: (name: string) => `${name}’s costliest shot`,
  },
  luckiest: {
    you: "Your luckiest shot",
    they: "Their luckiest shot",
    named: (name: string) => `${name}’s luckiest shot`,
  },
  unluckiest: {
    you: "Your unluckiest shot",
    they: "Their unluckiest shot",
    named: (name: string) => `${name}’s unluckiest shot`,
  },
};

export function keyShotTitle({ shots }: Review, { kind, index }: KeyShot, audience: Audience): string {
  if (kind === "turningPoint") return "Turning point";
  return kind === "advice" ? "A shot to learn from" : about(audience, shots[index]?.seat ?? 0, titles[kind]);
}

/** What is worth saying of any shot, beyond its grade: its luck if that was its player's best or worst, or else its lesson. */
export function noteOn(shot: ReviewedShot, index: number, { luckiest, unluckiest }: PlayerReview): string | undefined {
  if (index === luckiest || index === unluckiest) return luckText(shot.luck);
  const [lesson] = shot.lessons;
  return lesson && isFaulty(shot) ? tipOf(lesson) : undefined;
}

/** Why the walk stops at this shot. */
export function keyShotNote(review: Review, key: KeyShot, audience: Audience): string | undefined {
  const shot = review.shots[key.index];
  if (!shot) return undefined;
  if (key.kind === "turningPoint") return turningPointText(review, key.turningPoint, audience);
  if (key.kind === "luckiest" || key.kind === "unluckiest") return luckText(shot.luck);
  const lesson = key.kind === "advice" ? key.advice.lesson : shot.lessons[0];
  return lesson && `${tipOf(lesson)} ${evidenceOf(lesson, shot)}`;
}
