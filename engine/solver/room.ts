// The water that is still free, for drawing many fleets fast: one number for each row and each column, with a bit
// for each of its cells. Lines and starts are numbered as in lines.ts.

import { type Cell, indexOfCell, largestBoard } from "../rules/cell";
import { claimedBy } from "../rules/placement";
import { type ByLength, byLength, crossingSlot, places, startOf } from "./lines";

export type Room = Uint16Array;

const lineCount = 2 * largestBoard;

export function roomWithout(cells: readonly Cell[]): Room {
  const room = new Uint16Array(lineCount).fill(2 ** largestBoard - 1);
  for (const slot of cells.map(indexOfCell).flatMap((cell) => [cell, crossingSlot[cell]!]))
    room[Math.floor(slot / largestBoard)]! &= ~(1 << (slot % largestBoard));
  return room;
}

/** By length, then start: the room that such a ship leaves on an empty board. */
export function roomsLeft(mayTouch: boolean): ByLength<readonly Room[]> {
  return places.map((placements) => {
    const byStart: Room[] = [];
    for (const placement of placements) byStart[startOf(placement)] = roomWithout(claimedBy(placement, mayTouch));
    return byStart;
  });
}

export function narrow(room: Room, left: Room): void {
  for (let line = 0; line < lineCount; line += 1) room[line]! &= left[line]!;
}

export function fitsIn(room: Room, length: number, start: number): boolean {
  return fitsLine(room[Math.floor(start / largestBoard)]!, length, start % largestBoard);
}

function fitsLine(bits: number, length: number, offset: number): boolean {
  return (~(bits >> offset) & ((1 << length) - 1)) === 0;
}

/** By length, then a line's bits: the offsets at which a ship fits, and how many they are. */
const offsets = byLength((length) =>
  Array.from({ length: 2 ** largestBoard }, (_, bits) =>
    [...Array(largestBoard).keys()].filter((offset) => fitsLine(bits, length, offset)),
  ),
);
const offsetCounts = offsets.map((byBits) => Uint8Array.from(byBits, (list) => list.length));

export function countPlaces(room: Room, length: number): number {
  const counts = offsetCounts[length]!;
  // A boat has no direction, so it is counted in the rows alone.
  const lines = length === 1 ? largestBoard : lineCount;
  let total = 0;
  for (let line = 0; line < lines; line += 1) total += counts[room[line]!]!;
  return total;
}

/** The start of one of the places that `countPlaces` counts. */
export function nthPlace(room: Room, length: number, nth: number): number {
  const counts = offsetCounts[length]!;
  let line = 0;
  let rest = nth;
  while (rest >= counts[room[line]!]!) {
    rest -= counts[room[line]!]!;
    line += 1;
  }
  return line * largestBoard + offsets[length]![room[line]!]![rest]!;
}
