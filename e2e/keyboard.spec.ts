import { expect } from "@playwright/test";
import { columnOf, rowOf } from "@/engine/rules/cell";
import { north } from "@/engine/testing/fixtures";
import { button, cellOf, fireAt, fleetsOf, heading, matchOf, sweep } from "./support/match";
import { open, test } from "./support/test";

async function tabTo(target) {
  await expect(target).toBeVisible();
  for (
    let stop = 0;
    stop < 40 && !(await target.evaluate((element) => element === document.activeElement));
    stop += 1
  ) {
    await target.page().keyboard.press("Tab");
  }
  await expect(target).toBeFocused();
}

async function arrowTo(page, cell) {
  const at = await page.evaluate(() => document.activeElement.dataset.cell);
  for (const [steps, back, on] of [
    [columnOf(cell) - columnOf(at), "ArrowLeft", "ArrowRight"],
    [rowOf(cell) - rowOf(at), "ArrowUp", "ArrowDown"],
  ]) {
    for (let step = 0; step < Math.abs(steps); step += 1) await page.keyboard.press(steps < 0 ? back : on);
  }
}

async function enterAt(page, cell) {
  await arrowTo(page, cell);
  await page.keyboard.press("Enter");
}

async function type(page, text) {
  await page.keyboard.type(text);
  await page.keyboard.press("Enter");
}

test("a whole match by keyboard alone: one player on the grid, and one in the box", async ({ newPlayer }) => {
  const pages = [await newPlayer("Kofi"), await newPlayer("Lena")];
  for (const page of pages) {
    await open(page, "/");
    await tabTo(button(page, "Play ranked"));
    await page.keyboard.press("Enter");
  }
  const match = await matchOf(pages);
  const [onGrid, inBox] = match.seats;
  await expect(onGrid).toHaveTitle(/^Place your fleet/);

  await tabTo(button(onGrid, "Clear"));
  await onGrid.keyboard.press("Enter");
  await tabTo(cellOf(onGrid, "A1", "Your waters"));
  for (const cell of ["A1", "A3", "A5", "A7"]) await enterAt(onGrid, cell);
  await onGrid.keyboard.press("r");
  await enterAt(onGrid, "J9");
  await tabTo(button(onGrid, "Ready"));
  await onGrid.keyboard.press("Enter");
  await expect(heading(onGrid, "Waiting for your opponent")).toBeVisible();

  await tabTo(inBox.getByRole("textbox"));
  for (const line of ["clear", "f2 down", "b9-e9", "h1 a", "j4 d", "a1 across", "ready"]) await type(inBox, line);
  await expect(cellOf(onGrid, "A1")).toBeFocused();
  await expect(onGrid).toHaveTitle(/^Your turn/);
  expect((await fleetsOf(match))[0]).toEqual(north);

  await sweep(match, async (page, cell, index) => {
    await fireAt(page, cell, () => (page === onGrid ? enterAt(page, cell) : type(page, cell.toLowerCase())));
    if (index !== 3) return;
    const log = inBox.getByRole("log", { name: "Announcements" });
    await expect(log).toContainText(`${onGrid.username} fired at F3: hit. Your turn.`);
    await expect(log).toContainText(`You fired at ${cell}: miss.`);
    for (const [question, answer] of [
      ["hits", "Theirs: F2 and F3."],
      ["ships", "Theirs afloat: carrier, battleship"],
      ["clock", "1 minute in reserve"],
      ["k1", "K1 is off the board"],
    ]) {
      await type(inBox, question);
      await expect(inBox.getByText(answer)).toBeVisible();
    }
  });
  await expect(heading(onGrid, "You won")).toBeVisible();
  await expect(inBox.getByRole("log", { name: "Announcements" })).toContainText(
    `The match is over: ${onGrid.username} won.`,
  );
});
