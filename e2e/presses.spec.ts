import { expect } from "@playwright/test";
import { north, south } from "@/engine/testing/fixtures";
import {
  announcements,
  battleByApi,
  button,
  cellOf,
  fireAt,
  heading,
  link,
  openMatch,
  pairByApi,
} from "./support/match";
import { ask, call, excuse, open, test } from "./support/test";
import { cutOffWire, failingWire, tapWire } from "./support/wire";

const viewOf = ({ id, seats }) => ask(seats[0], "match.get", { id });

test("Leave does not resign a battle that has just begun", async ({ newPlayer }) => {
  const match = await pairByApi([await newPlayer("Pia"), await newPlayer("Quin")]);
  const [page, other] = match.seats;
  const wire = await tapWire(page);
  await open(page, `/match/${match.id}`);
  await button(page, "Ready").click();
  await expect(heading(page, "Waiting for your opponent")).toBeFocused();

  const held = [];
  wire.onMessage = (text, { deliver }) => (text === "PONG" ? deliver(text) : held.push(() => deliver(text)));
  await call(other, "match.place", { id: match.id, fleet: south });
  await button(page, "Leave").click();
  wire.onMessage = (text, { deliver }) => deliver(text);
  for (const release of held) release();
  await expect(page.getByText("The battle had begun, so you have not left.")).toBeVisible();
  await expect(heading(page, "Your turn")).toBeFocused();
  expect((await viewOf(match)).phase).toBe("battle");
});

test("with no connection, Leave and Resign end in words, and neither is carried out later", async ({
  newPlayer,
  browserErrors,
}) => {
  const match = await pairByApi([await newPlayer("Pia"), await newPlayer("Quin")]);
  const [page, other] = match.seats;
  const network = await cutOffWire(page);
  await page.clock.install();
  await open(page, `/match/${match.id}`);
  await button(page, "Ready").click();
  await expect(heading(page, "Waiting for your opponent")).toBeVisible();
  await network.goOffline();
  await button(page, "Leave").click();
  await page.clock.fastForward(5000);
  await expect(page.getByText("You have not left. The server could not be reached.")).toBeVisible();
  await call(other, "match.place", { id: match.id, fleet: south });
  network.comeBack();
  await expect(heading(page, "Your turn")).toBeVisible();

  await network.goOffline();
  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await page.clock.fastForward(5000);
  await expect(page.getByRole("dialog")).toContainText("The server could not be reached.");
  await button(page, "Yes, resign").click();
  await button(page, "Keep playing").click();
  network.comeBack();
  await fireAt(page, "A1");
  expect((await viewOf(match)).phase).toBe("battle");
  excuse(browserErrors, /api\/health/);
});

test("a fleet or a shot that the server fails on is reported, and sent again only while its page is open", async ({
  newPlayer,
}) => {
  const match = await pairByApi([await newPlayer("Pia"), await newPlayer("Quin")]);
  const [page, other] = match.seats;
  const failing = await failingWire(page);
  await call(other, "match.place", { id: match.id, fleet: north });
  await page.clock.install();
  await open(page, `/match/${match.id}`);
  failing.paths = ["match.place"];
  await button(page, "Ready").click();
  await page.clock.fastForward(3000);
  await expect(page.getByText("Your fleet is not confirmed yet. Still trying…")).toBeVisible();

  failing.paths = ["match.fire"];
  await cellOf(page, "A1").click();
  await page.clock.fastForward(3000);
  await expect(page.getByText("Your shot at A1 is not confirmed yet. Still trying…")).toBeVisible();
  await link(page, "Leaderboard").click();
  await expect(heading(page, "Leaderboard")).toBeVisible();
  failing.paths = [];
  await page.clock.fastForward(2000);
  await link(page, "Back to the match").click();
  await fireAt(page, "B2");
  expect((await viewOf(match)).shots).toMatchObject([{ cell: "B2" }]);
});

test("an offer of a rematch outlasts a double click but not its maker's tab, and a spectator can follow it", async ({
  newPlayer,
  newVisitor,
}) => {
  const match = await battleByApi([await newPlayer("Pia"), await newPlayer("Quin")]);
  const [winner, loser] = match.seats;
  const spectator = await newVisitor();
  await openMatch({ id: match.id, seats: [...match.seats, spectator] });
  await call(loser, "match.resign", { id: match.id });
  await expect(announcements(winner)).toHaveText(
    `The match is over: You won. ${loser.username} resigned. Your rating is now 1551 (+51).`,
  );

  await button(loser, "Rematch").click();
  await expect(button(loser, "Withdraw")).toBeVisible();
  await loser.mouse.down({ clickCount: 2 });
  await loser.mouse.up({ clickCount: 2 });
  await button(winner, "Decline").click();
  await expect(loser.getByText("declined the rematch")).toBeVisible();

  await button(loser, "Rematch").click();
  await expect(button(winner, "Accept")).toBeVisible();
  await loser.goto("about:blank");
  await expect(winner.getByText(`${loser.username} is no longer offering a rematch.`)).toBeVisible();

  await open(loser, `/match/${match.id}`);
  await button(winner, "Rematch").click();
  await button(loser, "Accept").click();
  for (const page of match.seats) await expect(heading(page, "Place your fleet")).toBeFocused();
  await link(spectator, "Watch the rematch").click();
  await expect(heading(spectator, "Fleets are being placed")).toBeVisible();
});

test("Back shows what is true now", async ({ newPlayer }) => {
  const [page, { username }] = [await newPlayer("Pia"), await newPlayer("Quin")];
  await open(page, `/player/${username}`);
  await button(page, `Block ${username}`).click();
  await expect(button(page, `Unblock ${username}`)).toBeVisible();
  await link(page, "Settings").click();
  await expect(heading(page, "Settings")).toBeVisible();
  await page.goBack();
  await expect(heading(page, username)).toBeVisible();
  await button(page, `Unblock ${username}`).click();
  await expect(button(page, `Block ${username}`)).toBeVisible();
  await page.goForward();
  await expect(heading(page, "Settings")).toBeVisible();
  await expect(page.getByText(username)).toBeHidden();

  await open(page, "/settings?changed=deleted");
  await expect(page.getByText("Your account is deleted.")).toBeHidden();
});
