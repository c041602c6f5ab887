import type { Message } from "@/words/message";
import { message } from "@/words/message";
import { rulesTitle } from "./rules/names";
import type { PresetName } from "./rules/rule-set";

/** Only these have a ladder: more would split a small site's players. */
export const rankedRules = ["classic", "streak", "russian"] as const satisfies PresetName[];
export type RankedRules = (typeof rankedRules)[number];

export function isRanked(rules: string): rules is RankedRules {
  return rankedRules.some((name) => name === rules);
}

/** People meet people on their rule set's ladder, and the computer on `solo`. Bots meet bots on `bots`. */
export const ladders = [...rankedRules, "solo", "bots"] as const;
export type Ladder = RankedRules | "solo" | "bots";

/** The computer's fixed ratings hold under these rules only. */
export const soloRules: RankedRules = "classic";

export const botRules: RankedRules = "classic";
/** For each member. */
export const mostBots = 5;

export const startingRating = 1500;
export const gamesToPlace = 10;
export const activeDays = 30;

export function opponentsToPlace(ladder: Ladder): number {
  return ladder === "solo" ? 0 : 3;
}

export function isPlaced(ladder: Ladder, games: number, differentOpponents: number): boolean {
  return games >= gamesToPlace && differentOpponents >= opponentsToPlace(ladder);
}

export function ladderTitle(ladder: Ladder): Message {
  return ladder === "solo" || ladder === "bots" ? message(`ruleSet.ladder.${ladder}`) : rulesTitle(ladder);
}

/** What wins are counted by. `today` is any one day. */
export const periods = ["today", "week", "month"] as const;
export type Period = (typeof periods)[number];

/** The shortest hunt that won, the longest run of wins, the highest rating, and the highest rated opponent beaten. */
export const recordKinds = ["hunt", "run", "rating", "win"] as const;
export type RecordKind = (typeof recordKinds)[number];

/** What a ladder's list is ordered by. */
export const orders = ["rating", ...periods] as const;
export type Order = (typeof orders)[number];

/** How many ranked matches the same two people may play in 24 hours. More would let them farm a rating. */
export const rankedMeetingsADay = 10;
