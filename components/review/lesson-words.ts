import type { Advice } from "@/engine/review/advice";
import { chanceText } from "@/engine/review/chance-text";
import { chanceOf, type Judgement } from "@/engine/review/grade";
import type { Lesson, Ways } from "@/engine/review/lesson";
import type { Cell } from "@/engine/rules/cell";
import type { Ship } from "@/engine/rules/rule-set";
import { counted } from "../ui/words";

function spacingTip({ ship, length }: Ship): string {
  if (length === 2) return `To find a ${ship}, every second cell is enough: fire as on a checkerboard.`;
  if (length === 3) return `To find a ${ship}, every third cell is enough: leave two between your shots.`;
  if (length === 4) return `To find a ${ship}, every fourth cell is enough: leave three between your shots.`;
  return `To find a ${ship}, every fifth cell is enough: leave four between your shots.`;
}

function lastShipTip({ ship, length }: Ship): string {
  if (length === 2) return `With only the ${ship} left, fire at every second cell.`;
  if (length === 3) return `With only the ${ship} left, fire at every third cell.`;
  if (length === 4) return `With only the ${ship} left, fire at every fourth cell.`;
  return `With only the ${ship} left, fire at every fifth cell.`;
}

/** What to do instead. */
export function tipOf(lesson: Lesson): string {
  switch (lesson.kind) {
    case "straying":
      return "After a hit, finish that ship before you search elsewhere.";
    case "cleared":
      return "Ships may not touch, so skip the water around a wreck, and the corners of a hit.";
    case "wasted":
      return "Before you fire, check that a ship can still be there.";
    case "touching":
      return "Hits side by side that no one ship fits are two ships. Look for the line of each.";
    case "line":
      return "With two hits in a row, carry on along that line.";
    case "finishing":
      return "Fire right next to a hit, on the side where the ship has most room.";
    case "spacing":
      return spacingTip(lesson.ship);
    case "lastShip":
      return lastShipTip(lesson.ship);
    case "rim":
      return "Search away from the edge first, where a ship fits in more ways.";
    case "searching":
      return "Search the widest open water, where the ships afloat fit in most ways.";
  }
}

function waysText({ better, overShot, overBetter, only, besidesBoats }: Ways, cell: Cell): string {
  const ways = counted(overShot, "way");
  if (only) return `The ${only} fit over ${cell} in ${ways}, and over ${better} in ${overBetter}.`;
  return besidesBoats
    ? `Boats aside, the ships afloat fit over ${cell} in ${ways}, and over ${better} in ${overBetter}.`
    : `The ships afloat fit over ${cell} in ${ways}, and over ${better} in ${overBetter}.`;
}

/** What shows it on the board before this shot. */
export function evidenceOf(lesson: Lesson, shot: Judgement): string {
  const { cell, chance } = shot;
  switch (lesson.kind) {
    case "straying":
      return `The ship on ${lesson.hit} was still afloat, and could not reach ${cell}.`;
    case "cleared":
      return `A ship on ${cell} would have touched another.`;
    case "wasted":
      return lesson.tooLong
        ? `Not even the ${lesson.tooLong.ship} fit over ${cell}.`
        : `With a ship on ${cell}, the earlier results could not all be true.`;
    case "touching":
      return `No one ship fit on both ${lesson.hits[0]} and ${lesson.hits[1]}.`;
    case "line":
      return `${lesson.hits[0]} and ${lesson.hits[1]} pointed to ${lesson.better}, and the shot went to ${cell}.`;
    case "finishing":
      return `${cell} had ${chanceText(chance)} to hit, and ${lesson.better} had ${chanceText(chanceOf(shot, lesson.better))}.`;
    case "spacing":
    case "lastShip":
      return `${cell} was too near the miss at ${lesson.miss}. ${waysText(lesson.ways, cell)}`;
    case "rim":
    case "searching":
      return waysText(lesson.ways, cell);
  }
}

export function tallyOf({ lesson, shots, cost }: Advice): string {
  if (shots === 1) return "It came up once, and cost a whole shot.";
  // The tip names the ship of its example, and the other shots may have sought another.
  return lesson.kind === "spacing"
    ? `Firing too near a miss came up ${shots} times, and cost ${cost.toFixed(1)} shots in all.`
    : `It came up ${shots} times, and cost ${cost.toFixed(1)} shots in all.`;
}

export const noAdvice = "No advice this time: no one kind of slip cost as much as a shot.";
