import type { Fleet } from "../rules/fleet";
import type { Outcome } from "../rules/match";
import type { RuleSetName } from "../rules/rule-set";
import type { BySeat, Seat } from "../rules/seat";
import type { Shot } from "../rules/shot";

/** What a game record holds. It may have been played anywhere, and need not have been played to the end. */
export type Game = {
  rules: RuleSetName;
  names: BySeat<string>;
  fleets: BySeat<Fleet>;
  shots: readonly Shot[];
  /** In an anytime match, the shots of a hunt that was ahead of the other, whose turn had not come when the match ended. */
  unlanded: readonly Shot[];
  winner: Seat | null;
  by: Outcome["by"] | null;
  date: string | null;
  salts: BySeat<string | null>;
};

/** Every shot that was fired: those that landed, in turn, and then the rest. */
export function allShots({ shots, unlanded }: Pick<Game, "shots" | "unlanded">): Shot[] {
  return [...shots, ...unlanded];
}

export const recordVersion = "1";
export const gameLimitBytes = 64 * 1024;
export const fileLimitBytes = 16 * 1024 * 1024;

/** Each seat's tags start with its word. */
export const seatWords: BySeat<string> = ["First", "Second"];
export const marks = { miss: "", hit: "x", sunk: "#" };

/** The tag that a fault's explanation shows as an example. */
export const exampleTag = '[Rules "classic"]';
