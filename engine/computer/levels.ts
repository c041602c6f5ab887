import type { Message } from "@/words/message";
import { message } from "@/words/message";

/** Weakest first. */
export const levelNames = ["deckhand", "bosun", "captain", "admiral", "nemesis"] as const;
export type LevelName = (typeof levelNames)[number];

export type Level = {
  name: LevelName;
  /** Its name in the API and in game records. */
  title: string;
  /** Fixed, and fitted by `npm run bench:bots`. Null for a level that plays no ranked matches. */
  rating: number | null;
};

export const levels: Record<LevelName, Level> = {
  deckhand: { name: "deckhand", title: "Deckhand", rating: null },
  bosun: { name: "bosun", title: "Bosun", rating: 1297 },
  captain: { name: "captain", title: "Captain", rating: 1500 },
  admiral: { name: "admiral", title: "Admiral", rating: 1648 },
  nemesis: { name: "nemesis", title: "Nemesis", rating: null },
};

export function levelTitle(level: LevelName): Message {
  return message(`level.title.${level}`);
}
