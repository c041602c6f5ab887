import { expect } from "@playwright/test";
import { allCells } from "@/engine/rules/cell";
import { north, south } from "@/engine/testing/fixtures";
import { startPushService } from "@/server/features/push/testing/push-service";
import { battleByApi, button, cellOf, heading } from "./support/match";
import { succeed } from "./support/site";
import { ask, call, excuse, open, test } from "./support/test";

/** A headless browser's pages are always in view. */
function setInView(page, isInView) {
  return page.evaluate((value) => {
    Object.defineProperty(document, "hidden", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  }, !isInView);
}

/** Returns the function that says how often the page has since asked to be rendered again. */
function countRefreshes(page) {
  let count = 0;
  page.on("request", (request) => {
    const { rsc, "next-router-prefetch": prefetch } = request.headers();
    if (rsc && !prefetch) count += 1;
  });
  // A refresh follows a question about the site's health, so one that was due is out before two more are answered.
  const askTwice = () => fetch("/api/health").then(() => fetch("/api/health").then(() => {}));
  return () => page.evaluate(askTwice).then(() => count);
}

test("a page that is left open keeps its times moving, and is current when its reader comes back", async ({
  newPlayer,
  newVisitor,
}) => {
  const pair = [await newPlayer("Loser"), await newPlayer("Rival")];
  const page = await newVisitor();
  const loseMatch = async () => call(pair[0], "match.resign", { id: (await battleByApi(pair)).id });
  await loseMatch();
  await page.clock.install();
  // The page sets its clock by this answer's date, and only the page's time is made to pass.
  await page.route("/api/health", (route) => route.fulfill({ status: 200 }));
  await open(page, `/replays?player=${pair[0].username}`);
  const replays = page.getByRole("link", { name: /^Replay of/ });
  await expect(page.getByText("just now")).toBeVisible();

  await setInView(page, false);
  await loseMatch();
  await page.clock.fastForward("03:30");
  await expect(page.getByText("3 minutes ago")).toBeVisible();
  await expect(replays).toHaveCount(1);
  await setInView(page, true);
  await expect(replays).toHaveCount(2);

  await loseMatch();
  await page.clock.fastForward("06:00");
  await expect(replays).toHaveCount(3);
});

test("after the site's midnight a first shot goes to the new fleet, and a hunt that has begun stays", async ({
  startSite,
  newPlayer,
  browserErrors,
}) => {
  const site = await startSite({ FLOTILLA_TIME_ZONE: "Etc/GMT+12" });
  const [late, hunting] = [
    await newPlayer("Late", { baseURL: site.url }),
    await newPlayer("Hunting", { baseURL: site.url }),
  ];
  const { date: yesterday } = await ask(late, "daily.get");
  await call(hunting, "daily.fire", { date: yesterday, cell: "A1", index: 0 });
  await hunting.clock.install();
  for (const page of [late, hunting]) await open(page, "/daily");
  // It is always a later day in the one zone than in the other.
  excuse(browserErrors, /WebSocket connection|api\/health/);
  await site.restart({ FLOTILLA_TIME_ZONE: "Etc/GMT-12" });

  await cellOf(late, "E5").click();
  await expect(late.getByText(/^E5: .* 1 shot so far\.$/)).toBeVisible();
  expect((await ask(late, "daily.get")).shots).toMatchObject([{ cell: "E5" }]);
  expect((await ask(late, "daily.get", { date: yesterday })).shots).toEqual([]);

  await hunting.clock.fastForward("25:00:00");
  await expect(heading(hunting, /^The fleet of /)).toBeVisible();
  await expect(hunting.getByText(/^A1: .* 1 shot so far\.$/)).toBeVisible();
  await expect(hunting.getByText("it still counts for your days in a row")).toBeVisible();

  // The page learns that the fleet is sunk when its own next shot is refused.
  for (const [index, cell] of allCells.entries()) {
    if ((await ask(hunting, "daily.get", { date: yesterday })).done) break;
    await call(hunting, "daily.fire", { date: yesterday, cell, index });
  }
  const refreshes = countRefreshes(hunting);
  await cellOf(hunting, "J10").click();
  await expect(hunting.getByText("it still counts for your days in a row")).toBeHidden();
  await hunting.clock.fastForward("00:30");
  expect(await refreshes()).toBe(0);
  await expect(heading(hunting, /^The fleet of /)).toBeVisible();
  await hunting.clock.fastForward("05:00");
  await expect(heading(hunting, "The daily fleet")).toBeVisible();
});

test("after an upgrade, a page that comes back into view keeps what was typed", async ({ newVisitor }) => {
  const page = await newVisitor();
  await page.clock.install();
  await open(page, "/signin");
  await page.getByLabel("Username").fill("half typed");
  await setInView(page, false);
  // Next loads the whole page when a refresh is answered by another build.
  await page.route(/_rsc=/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, headers: { ...response.headers(), "x-nextjs-deployment-id": "the next one" } });
  });
  await page.locator("html").evaluate((html) => html.setAttribute("data-build", "the one before"));
  await page.clock.fastForward("01:00");

  const refreshes = countRefreshes(page);
  await setInView(page, true);
  await expect(page.getByText("Flotilla has been updated.")).toBeVisible();
  expect(await refreshes()).toBe(0);
  await expect(page.getByLabel("Username")).toHaveValue("half typed");
});

test("a tab in the background neither reads a notice nor holds back its push", async ({ startSite, newPlayer }) => {
  const service = await startPushService();
  const { url: baseURL } = await startSite({ FLOTILLA_PUSH_ORIGIN: service.origin });
  const [owner, friend] = [await newPlayer("Owner", { baseURL }), await newPlayer("Friend", { baseURL })];
  await call(owner, "push.subscribe", service.subscription);
  const { id: fleetId } = await call(friend, "anytime.leave", { rules: "classic", fleet: north, for: "link" });
  const { matchId: id } = await call(owner, "anytime.take", { id: fleetId, fleet: south });
  await open(owner, `/match/${id}`);
  await setInView(owner, false);

  await Promise.all([service.nextPush(), call(friend, "match.resign", { id })]);
  service.close();
  const isRead = async () => (await ask(owner, "inbox.list"))[0].isRead;
  expect(await isRead()).toBe(false);
  await setInView(owner, true);
  await expect.poll(isRead).toBe(true);
});

test("a settings page that is left open does not put back what another admin has changed since", async ({
  startSite,
  newPlayer,
}) => {
  const site = await startSite();
  const [first, second] = [
    await newPlayer("First", { baseURL: site.url }),
    await newPlayer("Second", { baseURL: site.url }),
  ];
  await succeed(["user", "role", first.username, "admin", "--data", site.data]);
  await call(first, "admin.role", { username: second.username, role: "admin", why: "To help" });
  await open(first, "/admin/settings");
  await button(first, "I have read this").click();
  const form = first.getByRole("form", { name: "Who may play" });
  await form.getByLabel("By code").check();
  await form.getByLabel("Sign-up code").fill("old code");
  await button(form, "Save").click();
  await expect(form.getByLabel("The sign-up link")).toBeVisible();

  await call(second, "admin.settings", { signUpCode: "new code" });
  await expect(form.getByLabel("Sign-up code")).toHaveValue("new code");
  await form.getByLabel("Off", { exact: true }).check();
  await button(form, "Save").click();
  await expect(form.getByText("Saved.")).toBeVisible();
  expect(await ask(second, "admin.currentSettings")).toMatchObject({ signUpCode: "new code", chat: false });

  await open(second, "/admin/log");
  await button(second, "I have read this").click();
  await expect(second.getByText("Changed the sign-up code from “old code” to “new code”")).toBeVisible();
});
