// A Flotilla bot. Try it with: flotilla duel "node starter.mjs" bosun captain

import { createInterface } from "node:readline";

const columns = [..."ABCDEFGHIJ"];

/** @type {(cell: string) => string[]} */
function neighbours(cell) {
  const [column, row] = [columns.indexOf(cell[0]), Number(cell.slice(1))];
  const across = [column - 1, column + 1].map((other) => `${columns[other]}${row}`);
  return [...across, `${cell[0]}${row - 1}`, `${cell[0]}${row + 1}`];
}

/**
 * The part to improve.
 * @type {(shots: { cell: string, result: "miss" | "hit" | "sunk" }[], size: number) => string}
 */
function chooseShot(shots, size) {
  const fired = new Set(shots.map(({ cell }) => cell));
  const cells = columns.slice(0, size).flatMap((column, _, all) => all.map((_, row) => `${column}${row + 1}`));
  const unfired = cells.filter((cell) => !fired.has(cell));
  const hits = shots.filter(({ result }) => result === "hit");
  const besideHits = hits.flatMap(({ cell }) => neighbours(cell)).filter((cell) => unfired.includes(cell));
  const choices = besideHits.length > 0 ? besideHits : unfired;
  return choices[Math.floor(Math.random() * choices.length)];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { place, shots, size } = JSON.parse(line);
  // An empty answer to "place" asks for a random fleet. Standard output is for answers alone: debug with console.error.
  console.log(JSON.stringify(place ? {} : { shot: chooseShot(shots, size) }));
}
