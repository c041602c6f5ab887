import { expect } from "@playwright/test";
import { announcements, battleByApi, button, heading, link } from "./support/match";
import { ask, call, excuse, open, test } from "./support/test";
import { cutOffWire } from "./support/wire";

test("a search can be cancelled, and goes on while the player browses", async ({ newPlayer }) => {
  const [page, other] = [await newPlayer("Ravi"), await newPlayer("Sanne")];
  await open(page, "/");
  await button(page, "Play ranked").click();
  await button(page, "Cancel").click();
  await button(page, "Play ranked").click();
  await expect(heading(page, "Searching for an opponent")).toBeVisible();
  await page.getByRole("link", { name: "Leaderboard", exact: true }).click();
  await expect(heading(page, "Leaderboard")).toBeVisible();
  await call(other, "lobby.join", { rules: ["classic"] });
  await expect(heading(page, "Place your fleet")).toBeVisible();
});

test("a search that lapses in an outage goes on afterwards, unless it was cancelled", async ({
  newPlayer,
  browserErrors,
}) => {
  const page = await newPlayer("Ravi");
  const network = await cutOffWire(page);
  const state = async () => (await ask(page, "lobby.status")).state;
  async function outage(meanwhile) {
    await network.goOffline();
    await expect(page.getByText("Reconnecting")).toBeVisible();
    // This leaves the server as the lapse after 15 seconds does.
    await call(page, "lobby.leave");
    await meanwhile?.();
    network.comeBack();
    await expect(page.getByText("Reconnecting")).toBeHidden();
  }
  await open(page, "/");
  await button(page, "Play ranked").click();
  await expect(heading(page, "Searching for an opponent")).toBeFocused();
  await outage();
  await expect.poll(state).toBe("searching");
  await expect(heading(page, "Searching for an opponent")).toBeVisible();

  await outage(() => button(page, "Cancel").click());
  await expect(button(page, "Play ranked")).toBeVisible();
  expect(await state()).toBe("idle");
  excuse(browserErrors, /api\/health/);
});

test("a player on another page is told whose clock runs, and one who was away is shown the result", async ({
  newPlayer,
}) => {
  const { id, seats } = await battleByApi([await newPlayer("Ravi"), await newPlayer("Sanne")]);
  const [first, second] = seats;
  await open(second, "/leaderboard");
  await expect(second.getByText("Waiting for your opponent.")).toBeVisible();
  await call(first, "match.fire", { id, cell: "A1", index: 0 });
  await expect(second.getByText("Your clock is running.")).toBeVisible();
  await link(second, "Play").click();
  await expect(heading(second, "Your match is on")).toBeVisible();
  await expect(second.getByText("Your clock is running.")).toBeVisible();
  await call(second, "match.fire", { id, cell: "A1", index: 1 });
  await expect(second.getByText("Waiting for your opponent.")).toBeVisible();
  await call(first, "match.resign", { id });
  await expect(second.getByText("Your match has ended.")).toBeVisible();

  await open(first, "/");
  const result = first.getByRole("region", { name: "Your last match", exact: true });
  await expect(result).toContainText(`You lost to ${second.username}`);
  await expect(result).toContainText("You resigned. Your rating is now 1449 (−51).");
  await expect(first.getByRole("list", { name: "Your ratings" })).toHaveText("Classic1449?");
  await link(first, "See why").click();
  await link(first, "Review").waitFor();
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
  const cause = `${absent.username} did not place a fleet in time.`;
  await expect(announcements(ready)).toHaveText(`The match is called off. ${cause} No rating has changed.`);
  await expect(heading(ready, "Match called off")).toBeFocused();
  await expect(ready.getByText(`${cause} No rating has changed. You are back in the queue`)).toBeVisible();
  expect(await ask(absent, "lobby.status")).toEqual({ state: "idle" });
  await site.restart();
  excuse(browserErrors, /WebSocket connection|api\/health/);
});
