import { expect } from "@playwright/test";
import { south } from "@/engine/testing/fixtures";
import { button, cellOf, heading, pairByApi, phone } from "./support/match";
import { call, interactive, open, test } from "./support/test";

test("half a fleet outlasts a reload, ships drag from the dock, and R rotates under any layout", async ({
  newPlayer,
}) => {
  const { id, seats } = await pairByApi([await newPlayer("Yuri"), await newPlayer("Zoe")]);
  const [page] = seats;
  const own = (cell) => cellOf(page, cell, "Your waters");
  await open(page, `/match/${id}`);
  await button(page, "Clear").click();
  for (const cell of ["A1", "A3"]) await own(cell).click();
  await page.reload();
  await interactive(page);
  await expect(own("D3")).toHaveAccessibleName("D3, battleship");
  await expect(page.getByRole("list", { name: "Ships to place" }).getByRole("button")).toHaveCount(3);

  await button(page, "destroyer").hover();
  await page.mouse.down();
  await own("F7").hover();
  await page.mouse.up();
  await expect(own("G7")).toHaveAccessibleName(/^G7, destroyer(,|$)/);

  await own("F7").focus();
  await page.keyboard.press("Escape");
  await own("F7").dispatchEvent("keydown", { key: "к", code: "KeyR" });
  await expect(own("F8")).toHaveAccessibleName(/^F8, destroyer(,|$)/);
  await expect(page.getByText("The destroyer runs down.")).toBeVisible();
});

test("on a phone a hint covers nothing, a long name is what gets cut, and one's own plate is marked", async ({
  newPlayer,
}) => {
  const { id, seats } = await pairByApi([
    await newPlayer("WWWWWWWWWWWWWWWW", phone),
    await newPlayer("MMMMMMMMMMMMMMMM", phone),
  ]);
  const [other, page] = seats;
  await open(page, `/match/${id}`);
  const hint = await page.getByText("Only you see this fleet.").boundingBox();
  const board = await page.getByRole("grid").boundingBox();
  expect(hint.y).toBeGreaterThan(board.y + board.height);
  expect(hint.y + hint.height).toBeLessThan((await button(page, "Ready").boundingBox()).y);

  await button(page, "Ready").click();
  await call(other, "match.place", { id, fleet: south });
  await expect(heading(page, `${other.username}’s turn`).getByText("’s turn")).toBeInViewport({ ratio: 1 });
  await expect(page.getByText(`${page.username}1500You`)).toBeVisible();
});
