// Whether someone aims more like the solver than careful play explains. docs/moderation.md has the measured rates.

import { sum } from "../statistics";

/** The aim that a hunt lost, and how many shots it had. */
export type AimedHunt = { aim: number; shots: number };

export const leastHunts = 8;
export const mostHunts = 20;

/** Aim is given for this many shots, about a hunt's worth, so that short and long ones count alike. */
export const shotsOfAHunt = 45;

/** In shots. Someone who counts the ways for every cell, and never slips, loses more. */
export const mostAimOfFlag = 0.6;

export function aimLostOver(hunts: readonly AimedHunt[]): number {
  return (shotsOfAHunt * sum(hunts.map(({ aim }) => aim))) / sum(hunts.map(({ shots }) => shots));
}

/** Looks at the latest few, and at all of them, which come newest first. Returns those that are too close, if either are. */
export function tooClose<Hunt extends AimedHunt>(hunts: readonly Hunt[]): Hunt[] | null {
  const spans = [hunts.slice(0, mostHunts), hunts.slice(0, leastHunts)];
  return spans.find((span) => span.length >= leastHunts && aimLostOver(span) < mostAimOfFlag) ?? null;
}
