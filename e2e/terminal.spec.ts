import { writeFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { allCells } from "@/engine/rules/cell";
import { makeFleetText } from "@/engine/rules/fleet";
import { north, south } from "@/engine/testing/fixtures";
import { launch } from "./support/site";

async function typeInto(args, lines) {
  const run = launch(args);
  run.child.stdin.end(lines.map((line) => `${line}\n`).join(""));
  return { status: await run.ended, stdout: run.stdout, stderr: run.stderr };
}

test("a whole game, with every kind of slip on the way", async () => {
  const placing = [
    "nonsense",
    "H1 across",
    "K1 down",
    "A1-D1",
    "A1 across",
    "a1 d",
    "a3 – d3",
    "a 5 a",
    "C7-A7",
    "j9 DOWN",
  ];
  const firing = ["", "Z9", "a1", "A1", ...allCells.slice(1)];
  const { status, stdout, stderr } = await typeInto(
    ["play", "--against", "deckhand", "--seed", "3"],
    [...placing, ...firing],
  );
  expect({ status, stderr }).toEqual({ status: 0, stderr: "" });
  for (const reason of [
    "Type a cell and a direction",
    "does not fit across from H1",
    "K1 is off the board",
    "The carrier has length 5, but A1-D1 has 4",
    "The carrier at A1-E1 and the battleship at A1-A4 overlap",
    "A cell is a letter and a number",
    "Z9 is off the board",
    "You have already fired at A1",
  ]) {
    expect(stdout).toContain(reason);
  }
  expect(stdout).toContain("  1 ~ ~ ~ ~ ~ ~ ~ ~ ~ ~          1 S S S S S ~ ~ ~ ~ ~");
  expect(stdout).toContain("Enemy waters, ships left by length: 5 4 3 3 2");
  const shooters = stdout.match(/^\w+(?= fired at)/gm);
  expect(shooters).toEqual(shooters.map((_, turn) => (turn % 2 === 0 ? "You" : "Deckhand")));
  expect(stdout).toMatch(/\n(You|Deckhand) won, in \d+ shots\.\n$/);
  expect(stdout).not.toContain("\u001b");
});

test("the end of input and Ctrl-C both leave cleanly", async () => {
  expect(await typeInto(["play"], ["random", "E5"])).toEqual({
    status: 0,
    stdout: expect.stringMatching(/You left the game\.\n$/),
    stderr: "",
  });

  const run = launch(["play"]);
  await expect.poll(() => run.stdout).toContain("Place your carrier");
  run.child.kill("SIGINT");
  expect([await run.ended, run.stderr]).toEqual([0, ""]);
  expect(run.stdout).toContain("You left the game.");
});

test("--auto with a seed plays the same game each time", async () => {
  const play = (seed) => typeInto(["play", "--auto", "--against", "Admiral", "--seed", seed], []);
  const first = await play("7");
  expect(first.stdout).toMatch(/Admiral [12] won/);
  expect(await play("7")).toEqual(first);
  expect(await play("8")).not.toEqual(first);
});

test("solve answers each line while its input is still open", async () => {
  const run = launch(["solve", "--bot", "solver"]);
  run.child.stdin.write("nonsense\n");
  await expect.poll(() => run.stdout).toMatch(/^\{"error":.*\}\n$/);
  run.child.stdin.end('{"rules":"classic","shots":[]}\n');
  expect(await run.ended).toBe(0);
  expect(run.stdout).toMatch(/\n\{"shot":"[A-J]\d+"\}\n$/);
});

test("review reads a file of several games, and names the line of a fault", async () => {
  const game = `[Rules "classic"]\n[FirstFleet "${makeFleetText(north)}"]\n[SecondFleet "${makeFleetText(south)}"]\nA1x E5 B1#\n`;
  const file = test.info().outputPath("two games.txt");
  writeFileSync(file, game + game.replace("E5", "E55"));
  const first = launch(["review", file]);
  expect(await first.ended).toBe(0);
  expect(first.stdout).toMatch(/A1 had 8% to hit.*cost 0\.\d of a shot.*First +43\.9 +\+0\.\d +−\d.*stopped early/s);
  expect(first.stderr).toContain("first of 2 games");
  const second = launch(["review", file, "--game", "2"]);
  expect([await second.ended, second.stderr]).toEqual([
    1,
    "Line 8: E55 is off the board, which runs from A1 to J10.\n",
  ]);
});
