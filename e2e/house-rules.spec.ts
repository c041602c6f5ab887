import { expect } from "@playwright/test";
import { audit, expectNoScrolling } from "./support/audit";
import { announcements, button, cellOf, heading, phone } from "./support/match";
import { ask, open, test } from "./support/test";

test("a player makes up rules, plays salvos under them, and reads a review that has no par", async ({ newPlayer }) => {
  const page = await newPlayer("Nils", phone);
  await open(page, "/");
  await button(page, "Play the computer").click();
  await page.getByRole("radio", { name: "Quick" }).check();
  await button(page, "Your own rules").click();
  await page.getByRole("radio", { name: "5", exact: true }).check();
  await button(page, "One boat more").click();
  await page.getByRole("radio", { name: "Salvo" }).last().check();
  await expect(page.getByText("A board of 5 × 5, with ships of length 3, 2, 2, 1.")).toBeVisible();
  await audit(page, "the chooser");
  await button(page, /^Deckhand/).click();
  await button(page, "Ready").click();

  const id = page.url().split("/").at(-1);
  const cells = [1, 2, 3, 4, 5].flatMap((row) => [..."ABCDE"].map((column) => column + row));
  const yourTurn = heading(page, "Your turn");
  const over = page.getByText(/sank the fleet in/);
  for (let salvo = 0; ; salvo += 1) {
    await expect(yourTurn.or(over)).toBeVisible();
    const { salvoSize, shots } = await ask(page, "match.get", { id });
    if (salvoSize === null) break;
    const aimed = cells.splice(0, salvoSize);
    if (salvo === 0) {
      await expect(page.getByRole("grid", { name: "Enemy waters" }).getByRole("gridcell")).toHaveCount(25);
      for (const cell of ["E5", "E5", ...aimed]) await cellOf(page, cell).tap();
      await expectNoScrolling(page);
      await audit(page, "aiming a salvo");
      await button(page, `Fire ${salvoSize}/${salvoSize}`).click();
    } else {
      for (const typed of [aimed.join(" "), "fire"]) {
        await page.locator("[data-commands]").fill(typed);
        await page.keyboard.press("Enter");
      }
    }
    await expect(cellOf(page, aimed[0])).toHaveAccessibleName(/miss|hit|sunk/);
    expect((await ask(page, "match.get", { id })).shots[shots.length].cell).toBe(aimed[0]);
  }
  await expect(announcements(page)).toContainText("The match is over");

  await open(page, `/replay/${id}`);
  await expect(page.getByRole("columnheader", { name: "Accuracy" })).toBeVisible();
  await page.getByRole("radio", { name: "Shot by shot" }).check();
  await expect(page.getByText("Odds are from before the salvo.")).toBeVisible();

  await open(page, "/");
  await button(page, "Invite a friend").click();
  await expect(page.getByText("A board of 5 × 5")).toBeVisible();
  await expect(page.getByRole("radio", { name: "Anytime" })).toHaveCount(0);
});
