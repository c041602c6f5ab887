import { expect } from "@playwright/test";
import { finishingCells, positionOf, press, startAttempt } from "@/engine/lessons/attempt";
import { exercises } from "@/engine/lessons/exercises";
import { openCells } from "@/engine/rules/open-cells";
import { openHits } from "@/engine/rules/position";
import { cellsOfFleet, north, south, waterOf } from "@/engine/testing/fixtures";
import { audit } from "./support/audit";
import { button, cellOf, heading, link, matchOf, phone } from "./support/match";
import { ask, call, open, test } from "./support/test";

/** The cells that solve an exercise, by what its lesson teaches. */
function solutionOf(exercise) {
  if (exercise.goal === "corner") return exercise.answer;
  let attempt = startAttempt(exercise);
  if (exercise.goal === "count")
    return [openCells(positionOf(attempt)).find((cell) => press(exercise, attempt, cell).state === "solved")];
  const cells = [];
  while (attempt.state === "playing") {
    cells.push(finishingCells(positionOf(attempt), openHits(positionOf(attempt)))[0]);
    attempt = press(exercise, attempt, cells.at(-1));
  }
  return cells;
}

const strongFleet = [
  "carrier B2 across",
  "battleship I4 down",
  "cruiser A6 down",
  "submarine D9 across",
  "destroyer E5 down",
];

test("a visitor plays all six lessons by touch on a phone, with nothing out of view", async ({ newVisitor }) => {
  const page = await newVisitor(phone);
  await open(page, "/");
  await link(page, "Lessons").tap();
  await link(page, "Finish a ship").tap();
  for (const [name, all] of Object.entries(exercises)) {
    await expect(page).toHaveURL(`/lessons/${name}`);
    for (const [step, exercise] of all.entries()) {
      await expect(page.getByText(`${step + 1} of ${all.length}`)).toBeVisible();
      for (const cell of solutionOf(exercise)) {
        await cellOf(page, cell).tap();
        await expect(page.getByText(`Tap ${cell} again to fire.`)).toBeInViewport({ ratio: 1 });
        await cellOf(page, cell).tap();
      }
      const isLast = step === all.length - 1;
      if (isLast) await expect(page.getByText(/saves \d+\.\d shots a game/)).toBeVisible();
      if (isLast && name === "count") await audit(page, "a lesson's end");
      const next = isLast ? page.getByRole("link", { name: /^Next: / }) : button(page, "Next");
      await expect(next).toBeInViewport({ ratio: 1 });
      await next.tap();
    }
  }

  await button(page, "Hunt this fleet").tap();
  await expect(page.getByText("Every ship lies along the edge, and the Admiral spots such a pattern.")).toBeVisible();
  await expect(page.getByText(/^The goal is 44/)).toBeVisible();
  await audit(page, "a fleet's trial");
  await button(page, "Change the fleet").tap();
  for (const command of ["clear", ...strongFleet]) {
    await page.getByRole("textbox").fill(command);
    await page.keyboard.press("Enter");
  }
  await button(page, "Hunt this fleet").tap();
  await expect(link(page, "Play a match")).toBeVisible();

  await open(page, "/lessons");
  await expect(page.getByRole("img", { name: "Done" })).toHaveCount(6);
  await audit(page, "the lessons");
});

test("a lesson is failed, tried again and finished by keyboard", async ({ newVisitor }) => {
  const page = await newVisitor();
  await open(page, "/lessons/last");
  async function type(cells) {
    for (const cell of cells) {
      await page.getByRole("textbox").fill(cell);
      await page.keyboard.press("Enter");
    }
  }
  await type(["B5"]);
  await expect(page.getByText("The cruiser does not fit over B5.")).toBeVisible();
  await type(["A2", "B2", "C2"]);
  await expect(button(page, "Try again")).toBeFocused();
  await page.keyboard.press("Enter");
  await expect(page.getByText("Try C2, F2 and I2")).toBeVisible();

  await expect(cellOf(page, "A1")).toBeFocused();
  const [right, down] = ["ArrowRight", "ArrowDown"];
  for (const key of [down, right, right, "Enter", right, right, right, "Enter", right, right, right, "Enter"])
    await page.keyboard.press(key);
  await expect(button(page, "Next")).toBeFocused();
  await page.keyboard.press("Enter");
  await type(exercises.last[1].answer);
  await expect(link(page, "Next: Hiding")).toBeFocused();
});

test("a rival's habit is scouted before a match, and the review calls the win reading", async ({ newPlayer }) => {
  const pages = [await newPlayer("Keen", phone), await newPlayer("Creature")];
  const [keen, creature] = pages;
  async function meet() {
    const { id } = await call(keen, "invitation.create", { rules: "classic", ranked: false });
    await call(creature, "invitation.accept", { id });
    const match = await matchOf(pages);
    await call(creature, "match.place", { id: match.id, fleet: south });
    return match;
  }
  for (let played = 0; played < 5; played += 1) {
    const { id } = await meet();
    await call(keen, "match.place", { id, fleet: (await ask(keen, "match.get", { id })).you ? north : south });
    await call(creature, "match.resign", { id });
  }

  const habit = "An earlier fleet is used again in 4 of the last 5 matches.";
  await open(creature, `/player/${creature.username}`);
  await expect(creature.getByRole("listitem").filter({ hasText: habit })).toContainText("Press Shuffle");

  const { id, seats } = await meet();
  await open(keen, `/match/${id}`);
  await button(keen, `Scout ${creature.username}`).tap();
  await expect(keen.getByRole("dialog")).toContainText(habit);
  await audit(keen, "scouting");
  await call(keen, "match.place", { id, fleet: north });
  const hunts = new Map([
    [keen, cellsOfFleet(south)],
    [creature, waterOf(north)],
  ]);
  for (let index = 0; hunts.get(keen).length > 0; index += 1)
    await call(seats[index % 2], "match.fire", { id, cell: hunts.get(seats[index % 2]).shift(), index });

  await open(keen, `/replay/${id}`);
  await expect(heading(keen, "Reading decided it")).toBeVisible();
  await keen.getByRole("radio", { name: "Fleets" }).tap();
  await expect(keen.getByText(/^The Admiral needs/)).toHaveCount(2);
  await expect(keen.getByText(`Known at the time: ${habit} This fleet kept to that.`)).toBeVisible();
  await audit(keen, "the two fleets");
});

test("Nemesis tells a guest what it knew", async ({ newVisitor }) => {
  const page = await newVisitor();
  await open(page, "/");
  await button(page, "Play the computer").click();
  await page.getByRole("dialog").getByRole("button", { name: "Nemesis" }).click();
  for (const told of ["none of your fleets", "You had used these very places before."]) {
    await expect(heading(page, "Place your fleet")).toBeVisible();
    const id = page.url().split("/").at(-1);
    await call(page, "match.place", { id, fleet: north });
    await call(page, "match.resign", { id });
    await expect(page.getByText(told)).toBeVisible();
    await button(page, "Play again").click();
  }
});
