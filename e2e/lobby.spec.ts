import { expect } from "@playwright/test";
import { button, heading } from "./support/match";
import { ask, call, excuse, open, test } from "./support/test";

test("a search can be cancelled, and goes on while the player browses", async ({ newPlayer }) => {
  const [page, other] = [await newPlayer("Ravi"), await newPlayer("Sanne")];
  await open(page, "/");
  await button(page, "Play ranked").click();
  await button(page, "Cancel").click();
  await button(page, "Play ranked").click();
  await expect(heading(page, "Searching for an opponent")).toBeVisible();
  await page.getByRole("link", { name: "Leaderboard" }).click();
  await expect(heading(page, "Leaderboard")).toBeVisible();
  await call(other, "lobby.join", { rules: ["classic"] });
  await expect(heading(page, "Place your fleet")).toBeVisible();
});

test("when the opponent never places, whoever was ready searches again with no click", async ({
  site,
  newPlayer,
  browserErrors,
}) => {
  await site.restart({ FLOTILLA_PLACE_SECONDS: "10" });
  const [ready, absent] = [await newPlayer("Ravi"), await newPlayer("Sanne")];
  await open(ready, "/");
  await button(ready, "Play ranked").click();
  await call(absent, "lobby.join", { rules: ["classic"] });
  await button(ready, "Ready").click();
  await expect(ready.getByText(`${absent.username} did not place a fleet in time`)).toBeVisible();
  await expect(ready.getByText("You are back in the queue")).toBeVisible();
  expect(await ask(absent, "lobby.status")).toEqual({ state: "idle" });
  await site.restart();
  excuse(browserErrors, /WebSocket connection/);
});
