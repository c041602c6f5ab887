import { expect } from "@playwright/test";
import { south } from "@/engine/testing/fixtures";
import { battleByApi, button, cellOf, fireAt, heading, link, openMatch, pairByApi, phone } from "./support/match";
import { ask, call, open, test } from "./support/test";
import { translate } from "./support/translate";

test("a translated page keeps working, and its text keeps changing", async ({ newPlayer }) => {
  const [page, other] = [await newPlayer("Vera"), await newPlayer("Wim")];
  await page.clock.install();
  await open(page, "/");
  await translate(page);
  await button(page, "PLAY RANKED").click();
  await expect(heading(page, "SEARCHING FOR AN OPPONENT")).toBeVisible();
  await call(other, "lobby.join", { rules: ["classic"] });
  await expect(page.getByText("· PLACING", { exact: true })).toBeVisible();
  const { matchId: id } = await ask(page, "lobby.status");
  await call(other, "match.place", { id, fleet: south });
  await expect(page.getByText("· READY", { exact: true })).toBeVisible();
  await button(page, "READY").click();
  await expect(button(page, "RESIGN")).toBeVisible();
  const isSecond = (await ask(page, "match.get", { id })).you === 1;
  if (isSecond) await call(other, "match.fire", { id, cell: "J10", index: 0 });
  await expect(page.locator("h1")).toHaveText("YOUR TURN");
  await cellOf(page, "A1").click();
  await expect(page.getByText("YOU FIRED AT A1: HIT.", { exact: true })).toBeVisible();
  await expect(page.locator("h1")).toHaveText(`${other.username}’S TURN`);

  await page.getByRole("textbox").fill("kept unless the page is drawn again");
  await page.clock.fastForward(25_000);
  await expect(page.getByRole("timer", { name: other.username })).toHaveText(/^0:5\dRESERVE$/);
  await expect(page.getByRole("textbox")).toHaveValue("kept unless the page is drawn again");
  await call(other, "match.resign", { id });
  await link(page, "REVIEW").click();
  await button(page, "To the start").click();
  await expect(page.getByText(`0 / ${isSecond ? 2 : 1}`, { exact: true })).toBeVisible();
});

test("a match and /review work where site data is blocked or full", async ({ newPlayer }) => {
  const match = await pairByApi([await newPlayer("Vera"), await newPlayer("Wim")]);
  const [blocked, full] = match.seats;
  await blocked.addInitScript(() => {
    const get = () => {
      throw new DOMException("Access is denied.", "SecurityError");
    };
    for (const name of ["sessionStorage", "localStorage"]) Object.defineProperty(window, name, { get });
  });
  await full.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("The quota has been exceeded.", "QuotaExceededError");
    };
  });
  await openMatch(match);
  for (const page of match.seats) await button(page, "Ready").click();
  await fireAt(blocked, "A1");
  await fireAt(full, "A1");
  await call(full, "match.resign", { id: match.id });
  const { text } = await ask(full, "replay.export", { id: match.id });
  for (const page of match.seats) {
    await expect(button(page, "Fleets verified")).toBeVisible();
    await open(page, "/review");
    await page.getByLabel("Game record").fill(text);
    await button(page, "Review").click();
    await expect(heading(page, `${blocked.username} vs ${full.username}`)).toBeVisible();
  }
});

test("blocked cookies and blocked WebSockets are each named, with the cure", async ({ newVisitor, newPlayer }) => {
  const visitor = await newVisitor();
  await visitor.route("**/api/auth/csrf", async (route) => {
    const response = await fetch(route.request().url());
    await route.fulfill({ json: await response.json() });
  });
  await open(visitor, "/");
  await button(visitor, "Invite a friend").click();
  await button(visitor, "Make a link").click();
  await expect(visitor.getByRole("dialog").getByRole("alert")).toContainText(/blocking cookies.* Allow them/);

  const page = await newPlayer("Vera");
  await page.routeWebSocket("**/api/trpc", (socket) => socket.close());
  await open(page, "/");
  await button(page, "Play the computer").click();
  const level = page.getByRole("dialog").getByRole("button", { name: "Bosun" });
  await level.click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText(/blocks the WebSocket.* another network/);
  await expect(level).toBeEnabled();
});

test("an outdated tab reloads itself once that loses nothing", async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.clock.install();
  await open(page, "/signin");
  const build = (await page.request.get("/api/health")).headers()["x-flotilla-build"];
  await expect(page.locator("html")).toHaveAttribute("data-build", build);
  await page.getByLabel("Username").fill("half typed");
  await page.evaluate(() => {
    document.documentElement.dataset.build = "the one before";
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await expect(page.getByText("Flotilla has been updated.")).toBeVisible();
  await page.clock.runFor(3000);
  await page.getByLabel("Username").press("End");
  await expect(page.getByLabel("Username")).toHaveValue("half typed");
  await page.getByLabel("Username").clear();
  await expect(page.locator("html")).toHaveAttribute("data-build", build);
});

/** Runs in the page. Gives the words that start on one line and end on another. */
function brokenWords() {
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const broken = [];
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    if (text.parentElement.closest(".sr-only, code, pre")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}+/gu)) {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (new Set([...range.getClientRects()].map(({ top }) => top)).size > 1) broken.push(word);
    }
  }
  return broken;
}

test("with the browser's font doubled, every page fits a phone in whole words, and a board keeps its coordinates", async ({
  newPlayer,
}) => {
  const match = await pairByApi([await newPlayer("Wilhelmina_Wolframs", phone), await newPlayer("Vera", phone)]);
  const [page, other] = match.seats;
  const browser = await page.context().newCDPSession(page);
  await browser.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
  // A name may be too long for any line.
  const names = match.seats.map(({ username }) => username);
  async function expectToFit(name) {
    const { width, font } = await page.evaluate(() => ({
      width: document.documentElement.scrollWidth,
      font: getComputedStyle(document.documentElement).fontSize,
    }));
    expect.soft({ width, font }, name).toEqual({ width: 360, font: "32px" });
    const broken = (await page.evaluate(brokenWords)).filter((word) => !names.some((whole) => whole.includes(word)));
    expect.soft(broken, name).toEqual([]);
  }
  await open(page, `/match/${match.id}`);
  await button(page, "Clear").click();
  await expectToFit("placing");
  await button(page, "Shuffle").click();
  await button(page, "Ready").click();
  await call(other, "match.place", { id: match.id, fleet: south });
  await expect(heading(page, "Your turn")).toBeVisible();
  expect(await heading(page, "Your turn").evaluate((title) => title.scrollWidth - title.clientWidth)).toBe(0);
  await expect(page.locator(".table-board").getByText("J", { exact: true })).toBeVisible();
  await expectToFit("battle");
  await call(page, "match.fire", { id: match.id, cell: "A1", index: 0 });
  await call(other, "match.resign", { id: match.id });
  await expect(heading(page, "You won")).toBeVisible();
  await expectToFit("result");
  const paths = [
    "/",
    "/replays?live=all",
    "/replays",
    "/leaderboard",
    "/settings",
    "/review",
    "/how-to-play",
    "/recover",
  ];
  paths.push("/tournaments", "/tournaments/new", "/daily", "/bots", "/about", "/privacy", "/fleet/new");
  for (const path of [...paths, `/replay/${match.id}`, `/player/${other.username}`]) {
    await open(page, path);
    await expectToFit(path);
  }
});

test("dates are those of the viewer's time zone", async ({ newPlayer, newVisitor }) => {
  const { id, seats } = await battleByApi([await newPlayer("Vera"), await newPlayer("Wim")]);
  const { endedAt } = await call(seats[0], "match.resign", { id });
  // At any hour, one of these two is on another day than UTC.
  for (const timeZone of ["Pacific/Kiritimati", "Pacific/Pago_Pago"]) {
    const page = await newVisitor({ timezoneId: timeZone });
    const day = new Date(endedAt).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone });
    await open(page, `/replay/${id}`);
    await expect(page.getByText(`Classic · ${day}`)).toBeVisible();
    await open(page, `/player/${seats[0].username}`);
    await expect(page.locator(`time[datetime="${endedAt}"]`).last()).toHaveText(day);
  }
});

test("the light theme stays as it is under the browser's automatic dark mode", async ({ newVisitor }) => {
  // A browser darkens pages by itself only while its own theme is dark.
  const page = await newVisitor({ reducedMotion: "reduce", colorScheme: "dark" });
  await open(page, "/settings");
  await page.getByLabel("Light").check();
  await open(page, "/");
  const board = page.getByRole("img", { name: "A reviewed shot" });
  const before = await board.screenshot();
  const browser = await page.context().newCDPSession(page);
  await browser.send("Emulation.setAutoDarkModeOverride", { enabled: true });
  expect((await board.screenshot()).equals(before)).toBe(true);
});
