import { expect } from "@playwright/test";
import { audit } from "./support/audit";
import { button, heading } from "./support/match";
import { launch, Site } from "./support/site";
import { interactive, open, test } from "./support/test";

test.describe.configure({ timeout: 400_000 });

test("the demo is full of matches to filter, ladders to page and profiles to read", async ({
  newVisitor,
  startSite,
}) => {
  const demo = await startSite({ DATABASE_URL: "postgres://127.0.0.1:1/never-used" }, new Site("demo"));
  const page = await newVisitor({ baseURL: demo.url });
  const link = (name) => page.getByRole("link", { name, exact: true });
  await open(page, "/replays");
  await button(page, "Sign in with one click").click();
  await expect(page.getByRole("navigation", { name: "Site" })).toContainText("BriskHeron");
  await interactive(page);
  await expect(page.getByText("This is a demo")).toBeVisible();

  await expect(heading(page, "The week’s best")).toBeVisible();
  await expect(heading(page, "Live now")).toBeVisible();
  await audit(page, "replays");

  const replays = page.getByRole("listitem").filter({ hasText: "Replay of" });
  await page.getByText("Find a match").click();
  await page.getByLabel("Rules").selectOption("Russian");
  await page.getByLabel("Player").fill("iskher");
  await expect(page.locator("datalist option")).toHaveAttribute("value", "BriskHeron");
  await page.getByLabel("Player").fill("briskheron");
  await page.keyboard.press("Enter");
  await page.getByLabel("Result").selectOption("Won");
  await expect(page).toHaveURL(/player=briskheron&rules=russian&result=won$/);
  await page.reload();
  await expect(replays.first()).toBeVisible();
  for (const text of await replays.allTextContents()) expect(text).toMatch(/Won.*Russian.*BriskHeron/);
  await page.getByText("briskheron · Russian · Won").click();
  await audit(page, "filtered replays");
  await page.getByLabel("Player").fill("");
  await page.keyboard.press("Enter");
  await expect(page).toHaveURL(/replays\?rules=russian/);
  await expect(page.getByLabel("Result").locator(":checked")).toHaveText("Any");
  await open(page, "/replays?player=iskher");
  await expect(page.getByText("No player is called “iskher”.")).toContainText("BriskHeron");
  await open(page, "/replays?player=BriskHeron&cursor=12");
  await expect(page.getByText("That is not a page of this list.")).toBeVisible();
  for (const [query, answer] of [
    ["player=BriskHeron&opponent=ltyher", "No player is called “ltyher”."],
    ["from=31.12.2026", "Give a date such as 2027-01-31"],
    ["from=2026-03-02&to=2026-03-01", "The first date is after the last."],
  ]) {
    await open(page, `/replays?${query}`);
    await expect(page.getByText(answer)).toBeVisible();
  }
  await link("Bookmarks").click();
  await expect(replays).toHaveCount(4);
  await open(page, "/replays?order=rating");
  await link("Next page").click();
  await expect(page).toHaveURL(/order=rating&cursor=/);
  await expect(replays).toHaveCount(20);

  await open(page, "/leaderboard?ladder=classic");
  const others = page.locator("tbody tr", { hasNotText: "BriskHeron" }).getByRole("link");
  const own = page.getByRole("row", { name: "BriskHeron" });
  await expect(page.getByRole("img", { name: /^up \d+ in a week$/ }).first()).toBeVisible();
  await expect(page.getByText("Provisional:")).toHaveCount(0);
  await audit(page, "leaderboard");
  await link("Players still placing").click();
  await expect(link("First page")).toBeVisible();
  await expect(own).toBeInViewport();
  await link("Find me").click();
  await expect(link("Find me")).toBeHidden();
  await expect(own).toHaveCount(1);
  await link("Records").click();
  await expect(heading(page, "Shortest hunt")).toBeVisible();
  await audit(page, "records");
  await link("Month").click();
  await expect(page.getByText(/ went to .*, with \d+ wins?$/)).toBeVisible();
  await link("Earlier").click();
  await expect(link("Later")).toBeVisible();
  await expect(page.getByRole("columnheader", { name: "Wins" })).toBeVisible();
  await audit(page, "last month");
  await link("Rating").click();
  await expect(page.getByRole("columnheader", { name: "Wins" })).toBeHidden();
  await page.getByLabel("Find a player").fill("ltyher");
  await page.keyboard.press("Enter");
  await expect(others).toHaveText(["SaltyHeron"]);

  await others.click();
  await expect(page.getByText("You against them")).toBeVisible();
  await expect(page.getByRole("img", { name: "The rating over the whole career" })).toBeVisible();
  await expect(page.getByRole("img", { name: "Most often" })).toHaveCount(2);
  await audit(page, "profile");

  await open(page, "/bots");
  await button(page, "Play ParityHunter").click();
  await expect(button(page, "Ready")).toBeVisible();
});

test("a normal site has no demo sign-in, and the demo will not take its folder", async ({ site, newVisitor }) => {
  const page = await newVisitor();
  expect(Object.keys(await (await page.request.get("/api/auth/providers")).json())).not.toContain("demo");
  const demo = launch(["demo", "--port", "0", "--data", site.data]);
  expect(await demo.ended).toBe(1);
  expect(demo.stderr).toMatch(/holds data that is not the demo’s/);
});

test("an empty site offers an example match", async ({ newVisitor, startSite }) => {
  const empty = await startSite();
  const page = await newVisitor({ baseURL: empty.url });
  await open(page, "/replays");
  await audit(page, "no replays");
  await page.getByRole("link", { name: "Open the example match" }).click();
  await expect(heading(page, "Captain vs Admiral")).toBeVisible();
});
