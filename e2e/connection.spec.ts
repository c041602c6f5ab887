import { expect } from "@playwright/test";
import { commitmentOf } from "@/engine/rules/seal";
import { south } from "@/engine/testing/fixtures";
import { announcements, battleByApi, button, cellOf, fireAt, heading, openMatch, sweepByApi } from "./support/match";
import { ask, call, excuse, open, test } from "./support/test";
import { cutOffWire, isAboutShot, tapWire } from "./support/wire";

async function tappedBattle(newPlayer) {
  const match = await battleByApi([await newPlayer("Noor"), await newPlayer("Odile")]);
  const wires = await Promise.all(match.seats.map(tapWire));
  await openMatch(match);
  return { ...match, wires };
}

const shotsOf = async ({ id, seats }) => (await ask(seats[0], "match.get", { id })).shots.map(({ cell }) => cell);

test("a second tab, a reload and Back all resume where the match is", async ({ newPlayer }) => {
  const match = await tappedBattle(newPlayer);
  const [first, second] = match.seats;
  const tab = await first.context().newPage();
  await open(tab, "/");
  await tab.getByRole("link", { name: "Resume the match" }).click();
  await fireAt(tab, "C1");
  await expect(cellOf(first, "C1")).toHaveAccessibleName("C1, miss");

  await tab.goBack();
  await fireAt(second, "A1");
  await tab.goForward();
  await expect(heading(tab, "Your turn")).toBeVisible();
  await cellOf(tab, "C1").click();
  await expect(tab.getByText("You have already fired at C1.")).toBeVisible();
  await second.reload();
  await expect(cellOf(second, "A1")).toHaveAccessibleName("A1, hit");
  expect(await shotsOf(match)).toEqual(["C1", "A1"]);
});

test("a shot whose answer is slow shows as pending, then as the server says", async ({ newPlayer }) => {
  const { seats, wires } = await tappedBattle(newPlayer);
  const held = [];
  wires[0].onMessage = (text, { deliver }) => (text === "PONG" ? deliver(text) : held.push(() => deliver(text)));
  await cellOf(seats[0], "A1").click();
  await expect(heading(seats[1], "Your turn")).toBeVisible();
  await expect(cellOf(seats[0], "A1")).toHaveAccessibleName("A1, firing");
  wires[0].onMessage = (text, { deliver }) => deliver(text);
  for (const release of held) release();
  await expect(cellOf(seats[0], "A1")).toHaveAccessibleName("A1, hit");
});

test("a socket cut between a shot's commit and its answer leaves the shot once, on both boards", async ({
  newPlayer,
}) => {
  const match = await tappedBattle(newPlayer);
  let cuts = 0;
  match.wires[0].onMessage = (text, { deliver, cut }) => (isAboutShot(text) && cuts++ === 0 ? cut() : deliver(text));
  await fireAt(match.seats[0], "A1");
  await fireAt(match.seats[1], "J1");
  await fireAt(match.seats[0], "B1");
  expect(cuts).toBeGreaterThan(0);
  expect(await shotsOf(match)).toEqual(["A1", "J1", "B1"]);
});

test("a dropped event is mended long before the clock runs out", async ({ newPlayer }) => {
  const { seats, wires } = await tappedBattle(newPlayer);
  wires[1].onMessage = (text, { deliver }) => isAboutShot(text) || deliver(text);
  await fireAt(seats[0], "A1");
  await expect(heading(seats[1], "Your turn")).toBeVisible();
  await expect(seats[1].getByRole("img", { name: "Your waters" })).toHaveAccessibleName(/Hits: A1/);
});

test("a match goes on through a crash of the server", async ({ site, newPlayer, browserErrors }) => {
  const match = await battleByApi([await newPlayer("Noor"), await newPlayer("Odile")]);
  await match.seats[1].clock.install();
  await openMatch(match);
  await fireAt(match.seats[0], "A1");
  await expect(heading(match.seats[1], "Your turn")).toBeVisible();
  await site.stop("SIGKILL");
  const waiting = match.seats[1];
  const sockets = [];
  waiting.on("websocket", (socket) => sockets.push(socket));
  await expect(waiting.getByText("Reconnecting")).toBeVisible();
  await waiting.clock.fastForward("01:20");
  await expect(waiting.getByRole("timer", { name: waiting.username })).toContainText("not known");
  await expect(announcements(waiting)).not.toContainText("Low on time");
  // Firefox holds each failed socket against the next, so the page asks over HTTP until the site is back.
  await waiting.waitForEvent("requestfailed", (request) => request.url().endsWith("/api/health"));
  expect(sockets).toEqual([]);

  await cellOf(waiting, "J1").click();
  await site.start();
  await expect(announcements(waiting)).toContainText(/The site was down for \d+ seconds\. That time was given back\./);
  await expect(waiting.getByRole("timer", { name: waiting.username })).toContainText("+1:00");
  await fireAt(match.seats[0], "B1");
  await expect(match.seats[1].getByText("Reconnecting")).toBeHidden();
  expect(await shotsOf(match)).toEqual(["A1", "J1", "B1"]);
  excuse(browserErrors, /WebSocket connection|api\/health/);
});

test("the clock follows the server when the device's is five minutes off", async ({ newPlayer }) => {
  const match = await battleByApi([await newPlayer("Noor"), await newPlayer("Odile")]);
  const [page] = match.seats;
  await page.clock.setSystemTime(Date.now() + 5 * 60_000);
  await open(page, `/match/${match.id}`);
  await expect(page.getByRole("timer", { name: page.username })).toHaveText(/^0:1\d\+1:00/);

  await button(page, "Resign").click();
  await button(page, "Yes, resign").click();
  await expect(announcements(page)).toContainText("You resigned.");
});

test("a player who goes offline in mid-shot is shown as away, and the shot lands once when they are back", async ({
  newPlayer,
  browserErrors,
}) => {
  const match = await battleByApi([await newPlayer("Noor"), await newPlayer("Odile")]);
  const [first, second] = match.seats;
  const network = await cutOffWire(first);
  await openMatch(match);
  await network.goOffline({ isSilent: true });
  await cellOf(first, "A1").click();
  await expect(cellOf(first, "A1")).toHaveAccessibleName("A1, firing");
  await expect(first.getByText("Reconnecting")).toBeVisible();
  await expect(second.getByText("Away", { exact: true })).toBeVisible();

  network.comeBack();
  await expect(cellOf(first, "A1")).toHaveAccessibleName("A1, hit");
  await expect(second.getByText("Away", { exact: true })).toBeHidden();
  await expect(announcements(second)).toContainText(`${first.username} is back.`);
  expect(await shotsOf(match)).toEqual(["A1"]);
  excuse(browserErrors, /api\/health/);
});

test("a reveal that was tampered with fails verification, even with a commitment to match", async ({ newPlayer }) => {
  const { id, seats, wires } = await tappedBattle(newPlayer);
  await fireAt(seats[0], "A1");
  const { salt, commitment } = (await ask(seats[1], "match.get", { id })).players[1];
  const moved = south.map((ship) => (ship.ship === "submarine" ? { ...ship, from: "I4", to: "I6" } : ship));
  wires[0].onMessage = (text, { deliver }) =>
    deliver(text.replace('"J4"', '"I4"').replace('"J6"', '"I6"').replace(commitment, commitmentOf(moved, salt)));
  await call(seats[1], "match.resign", { id });
  await expect(seats[0].getByRole("alert").filter({ hasText: "Verification failed." })).toContainText(
    "not the fleet that was sealed",
  );
  await expect(button(seats[1], "Fleets verified")).toBeVisible();
});

test("a ping that falls due while the socket is closing is not sent", async ({ newPlayer, browserErrors }) => {
  const page = await newPlayer("Noor");
  await page.addInitScript(() => {
    const { send } = WebSocket.prototype;
    WebSocket.prototype.send = function (data) {
      window.socket = this;
      send.call(this, data);
    };
  });
  await open(page, "/leaderboard");
  const closed = await page.waitForFunction(() => window.socket);
  await closed.evaluate((socket) => {
    WebSocket.prototype.close.call(socket);
    socket.send("PING");
  });
  await page.waitForFunction((old) => window.socket !== old, closed);
  expect(browserErrors).toEqual([]);
});

test("a result whose script does not arrive leaves the match on the page, and a reload shows it", async ({
  newPlayer,
  browserErrors,
}) => {
  const match = await battleByApi([await newPlayer("Rui"), await newPlayer("Sol")]);
  const [page] = match.seats;
  await open(page, `/match/${match.id}`);
  excuse(browserErrors, /Failed to load/);
  await page.route("**/_next/static/**", (route) => route.abort());
  await sweepByApi(match);
  await expect(page.getByText("This part of the page did not load.")).toBeVisible();
  await expect(page.getByRole("grid", { name: "Enemy waters" })).toBeVisible();
  await page.unrouteAll();
  await button(page, "Reload").click();
  await expect(button(page, "Rematch")).toBeVisible();
});
