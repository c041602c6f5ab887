import { expect } from "@playwright/test";
import { audit, expectNoScrolling } from "./support/audit";
import { battleByApi, button, heading, matchOf, sweepByApi } from "./support/match";
import { call, excuse, open, test } from "./support/test";

test.describe.configure({ mode: "parallel", timeout: 300_000 });

test("every page outside a match is accessible", async ({ newPlayer, newVisitor, browserErrors }) => {
  const match = await battleByApi([await newPlayer("WWWWWWWWWWWWWWWWW"), await newPlayer("Vera")]);
  await sweepByApi(match);
  const [member, other] = match.seats;
  const visitor = await newVisitor();
  for (const path of ["/signin", "/signup", "/recover", "/how-to-play", "/nowhere"]) {
    await open(visitor, path);
    await audit(visitor, path);
  }
  for (const path of ["/replays", "/leaderboard", `/player/${other.username}`, "/settings", "/"]) {
    await open(member, path);
    await audit(member, path);
  }
  for (const name of ["Play the computer", "Invite a friend"]) {
    await button(member, name).click();
    await audit(member, name);
    await member.keyboard.press("Escape");
  }
  await button(member, "Play ranked").click();
  await expect(heading(member, "Searching for an opponent")).toBeVisible();
  await audit(member, "searching");
  excuse(browserErrors, /status of 404/);
});

test("an invitation and every phase of its match are accessible", async ({ newPlayer, newVisitor }) => {
  const pages = [await newPlayer("WWWWWWWWWWWWWWWWW"), await newPlayer("Vera")];
  const spectator = await newVisitor();
  const { id } = await call(pages[0], "invitation.create", { rules: "classic", ranked: true, clock: "relaxed" });
  for (const page of pages) {
    await open(page, `/invite/${id}`);
    await audit(page, "invitation");
  }
  await button(pages[1], "Accept").click();
  const match = await matchOf(pages);
  const [first, second] = match.seats;
  await expect(button(first, "Ready")).toBeVisible();
  await audit(first, "placing");
  await button(first, "Ready").click();
  await expect(heading(first, "Waiting for your opponent")).toBeVisible();
  await audit(first, "waiting");
  await button(second, "Ready").click();
  await expect(heading(first, "Your turn")).toBeVisible();
  await open(spectator, `/match/${match.id}`);
  for (const page of [first, second, spectator]) {
    await audit(page, "battle");
    await expectNoScrolling(page);
  }

  await sweepByApi(match);
  await button(second, "Rematch").click();
  await expect(button(first, "Accept")).toBeVisible();
  await audit(first, "result");
  await button(first, "Accept").click();
  await button(first, "Leave").click();
  await expect(heading(first, "Match called off")).toBeVisible();
  await audit(first, "called off");
});

test("the site can be installed, and the mute is remembered", async ({ newPlayer }) => {
  const { id, seats } = await battleByApi([await newPlayer("Vera"), await newPlayer("Wim")]);
  const [page] = seats;
  await open(page, `/match/${id}`);
  await button(page, "Mute").click();
  await button(page, "Dismiss the hint").click();
  await page.reload();
  await expect(button(page, "Mute")).toHaveAttribute("aria-pressed", "true");
  await expect(button(page, "Dismiss the hint")).toBeHidden();

  const manifest = await (
    await page.request.get(await page.locator('link[rel="manifest"]').getAttribute("href"))
  ).json();
  expect(manifest.display).toBe("standalone");
  for (const { src } of manifest.icons)
    expect((await page.request.get(src)).headers()["content-type"]).toBe("image/png");
});
