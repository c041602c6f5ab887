import type { Message } from "@/words/message";
import { message } from "@/words/message";

/** Weakest first. */
export const levelNames = ["deckhand", "bosun", "captain", "admiral"] as const;
export type LevelName = (typeof levelNames)[number];

export type Level = {
  name: LevelName;
  title: string;
  summary: string;
  /** Fixed, and fitted by `npm run bench:bots`. Null for a level that plays no ranked matches. */
  rating: number | null;
};

export const levels: Record<LevelName, Level> = {
  deckhand: { name: "deckhand", title: "Deckhand", summary: "Fires at random.", rating: null },
  bosun: { name: "bosun", title: "Bosun", summary: "Hunts at random, then finishes what it hits.", rating: 1297 },
  captain: {
    name: "captain",
    title: "Captain",
    summary: "Sweeps with care, and skips gaps that are too small.",
    rating: 1500,
  },
  admiral: {
    name: "admiral",
    title: "Admiral",
    summary: "Weighs the odds, and reads how you place your ships.",
    rating: 1648,
  },
};

export function levelTitle(level: LevelName): Message {
  return message(`level.title.${level}`);
}
