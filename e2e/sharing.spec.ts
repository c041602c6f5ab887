import { createServer } from "node:http";
import { expect } from "@playwright/test";
import { GifReader } from "omggif";
import { audit } from "./support/audit";
import { battleByApi, button, phone, sweepByApi } from "./support/match";
import { interactive, open, test } from "./support/test";

test("someone who did not play gets the board and Play, and the result only at the end", async ({
  newPlayer,
  newVisitor,
}) => {
  const match = await battleByApi([await newPlayer("Kaja"), await newPlayer("Luca")]);
  await sweepByApi(match);
  const [winner, loser] = match.seats.map(({ username }) => username);
  const page = await newVisitor(phone);
  const boards = page.locator(".board:visible");
  await open(page, `/replay/${match.id}`);
  await expect(page.getByRole("img", { name: "Chance to win" })).toBeVisible({ timeout: 90_000 });
  await expect(button(page, "Play")).toBeInViewport();
  await expect(boards).toHaveCount(1);
  expect(await page.locator("main").textContent()).not.toMatch(/ won|\+51|sunk/);
  expect(await page.locator("head").innerHTML()).not.toMatch(/ won/);
  await audit(page, "before the first shot");

  for (const owner of [loser, winner]) {
    await button(page, "Next shot").tap();
    await expect(boards.getByLabel(`${owner}’s waters`)).toBeVisible();
  }
  await page.getByRole("radio", { name: "Summary" }).check();
  await expect(page.getByText(`${winner} won by sinking the fleet`)).toBeVisible();
  await expect(page).toHaveURL(/\?summary$/);
  await page.reload();
  await expect(page.getByRole("radio", { name: "Summary" })).toBeChecked();
});

test("a match is shared as a GIF, as a picture of one shot, and in another site's frame", async ({
  site,
  newPlayer,
}) => {
  const match = await battleByApi([await newPlayer("Kaja"), await newPlayer("Luca")]);
  await sweepByApi(match);
  const [page] = match.seats;
  async function previewOf(path) {
    await open(page, path);
    const image = await page.request.get(await page.locator('meta[property="og:image"]').getAttribute("content"));
    expect(image.headers()["content-type"]).toBe("image/png");
    return (await image.body()).toString("base64");
  }
  const replay = `/replay/${match.id}`;
  const previews = [];
  for (const path of [`/player/${page.username}`, "/leaderboard", `${replay}?shot=7`, replay])
    previews.push(await previewOf(path));
  expect(new Set(previews).size).toBe(4);

  await button(page, "Share").click();
  const gif = await page.request.get(await page.getByRole("link", { name: "Download as a GIF" }).getAttribute("href"));
  expect(new GifReader(await gif.body()).numFrames()).toBe(33 + 2);
  await page.getByText("Put it on your own site").click();
  await audit(page, "sharing");
  const html = await page.getByLabel("HTML for your site").inputValue();

  const blog = createServer((_, response) => response.setHeader("content-type", "text/html").end(html));
  await new Promise((resolve) => blog.listen(0, "127.0.0.1", resolve));
  try {
    const sockets = [];
    await page.goto("about:blank");
    page.on("websocket", (socket) => sockets.push(socket));
    await page.goto(`http://127.0.0.1:${blog.address().port}`);
    const frame = page.frames()[1];
    await interactive(frame);
    await button(frame, "Next shot").press("Enter");
    await expect(frame.getByRole("status")).toHaveText(`${page.username}, F2: hit`);
    await expect(frame.getByRole("navigation")).toHaveCount(0);
    expect(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight)).toBe(true);
    expect(sockets).toEqual([]);
  } finally {
    blog.closeAllConnections();
    blog.close();
  }
  await open(page, `${site.url}${replay}/embed`);
  await audit(page, "an embed");
});
