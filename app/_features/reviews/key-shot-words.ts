import { type Audience, about } from "@/components/review/audience";
import { evidenceOf, tipOf } from "@/components/review/lesson-words";
import { luckText } from "@/components/review/shot-words";
import { turningPointText } from "@/components/review/story-words";
import { isFaulty } from "@/engine/review/grade";
import type { KeyShot } from "@/engine/review/key-shots";
import type { Review } from "@/engine/review/review";
import type { Words } from "@/words/words";

export function keyShotTitle(t: Words, { shots }: Review, { kind, index }: KeyShot, audience: Audience): string {
  if (kind === "turningPoint") return t("reviews.turningPoint");
  if (kind === "advice") return t("reviews.adviceShot");
  return t(`reviews.keyShot.${kind}`, about(audience, shots[index]?.seat ?? 0));
}

/** What is worth saying of any shot, beyond its grade: its luck if that was its player's best or worst, or else its lesson. */
export function noteOn(
  t: Words,
  shot: Review["shots"][number],
  index: number,
  { luckiest, unluckiest }: Review["players"][0],
): string | undefined {
  if (index === luckiest || index === unluckiest) return luckText(t, shot.luck ?? 0);
  const [lesson] = shot.lessons;
  return lesson && isFaulty(shot) ? tipOf(t, lesson) : undefined;
}

/** Why this is one of the key shots that the review steps through. */
export function keyShotNote(t: Words, review: Review, key: KeyShot, audience: Audience): string | undefined {
  const shot = review.shots[key.index];
  if (!shot) return undefined;
  if (key.kind === "turningPoint") return turningPointText(t, review, key.turningPoint, audience);
  if (key.kind === "luckiest" || key.kind === "unluckiest") return luckText(t, shot.luck ?? 0);
  const lesson = key.kind === "advice" ? key.advice.lesson : shot.lessons[0];
  return lesson && `${tipOf(t, lesson)} ${evidenceOf(t, lesson, shot)}`;
}
