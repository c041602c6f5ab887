import type { Random } from "@/engine/random";
import type { Cell } from "@/engine/rules/cell";
import type { Position } from "@/engine/rules/position";
import { admiralShot } from "./admiral";
import { bosunShot, captainShot, deckhandShot } from "./hunters";
import type { LevelName } from "./levels";

/** A shooter is given a position and nothing else, so it cannot peek. The position must be possible and unfinished. */
export type Shooter = (position: Position, random: Random) => Cell;

export const shooters: Record<LevelName, Shooter> = {
  deckhand: deckhandShot,
  bosun: bosunShot,
  captain: captainShot,
  admiral: admiralShot,
};
