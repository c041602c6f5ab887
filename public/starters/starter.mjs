// A Flotilla bot. Try it with: flotilla duel "node starter.mjs" bosun captain

import { createInterface } from "node:readline";

const columns = [..."ABCDEFGHIJ"];
const cells = columns.flatMap((column) => columns.map((_, row) => `${column}${row + 1}`));

/** @type {(cell: string) => string[]} */
function neighbours(cell) {
  const [column, row] = [columns.indexOf(cell[0]), Number(cell.slice(1))];
  const across = [column - 1, column + 1].map((other) => `${columns[other]}${row}`);
  return [...across, `${cell[0]}${row - 1}`, `${cell[0]}${row + 1}`].filter((other) => cells.includes(other));
}

/**
 * The part to improve.
 * @type {(shots: { cell: string, result: "miss" | "hit" | "sunk" }[]) => string}
 */
function chooseShot(shots) {
  const fired = new Set(shots.map(({ cell }) => cell));
  const hits = shots.filter(({ result }) => result === "hit");
  const besideHits = hits.flatMap(({ cell }) => neighbours(cell)).filter((cell) => !fired.has(cell));
  const choices = besideHits.length > 0 ? besideHits : cells.filter((cell) => !fired.has(cell));
  return choices[Math.floor(Math.random() * choices.length)];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { place, shots } = JSON.parse(line);
  // An empty answer to "place" asks for a random fleet. Standard output is for answers alone: debug with console.error.
  console.log(JSON.stringify(place ? {} : { shot: chooseShot(shots) }));
}
