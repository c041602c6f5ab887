import { expect } from "@playwright/test";
import connect from "postgres";
import { freePort } from "@/db/testing/throwaway-postgres";
import { north } from "@/engine/testing/fixtures";
import { battleByApi, button, fireAt, heading, matchOf, openMatch } from "./support/match";
import { test } from "./support/postgres";
import { succeed } from "./support/site";
import { ask, call, excuse, interactive, open } from "./support/test";

test("invitations, shots, spectators, presence, clocks and bans all cross processes", async ({
  postgres,
  startSite,
  newPlayer,
  newVisitor,
}) => {
  const settings = { ...postgres.settings, FLOTILLA_SHOT_SECONDS: "15", FLOTILLA_RESERVE_SECONDS: "0" };
  const [here, there] = (await Promise.all([startSite(settings), startSite(settings)])).map(({ url }) => ({
    baseURL: url,
  }));
  const pages = [await newPlayer("Hana", here), await newPlayer("Ivo", there)];
  for (const page of pages) await open(page, "/leaderboard");
  await expect.poll(async () => (await ask(pages[0], "lobby.overview")).online).toBe(2);
  await call(pages[0], "invitation.create", { rules: "classic", ranked: true, to: pages[1].username });
  await button(pages[1], "Accept").click();
  const match = await matchOf(pages);
  const [first, second] = match.seats;
  const spectator = await newVisitor(first === pages[0] ? there : here);
  await open(spectator, `/match/${match.id}`);
  for (const page of pages) await button(page, "Ready").click();
  await fireAt(first, "E5");
  await expect(heading(second, "Your turn")).toBeVisible();
  await expect(spectator.getByRole("region", { name: "Shots" })).toContainText("E5");
  await expect(heading(first, "You won")).toBeVisible({ timeout: 30_000 });
  await expect(spectator.getByText(`${second.username} ran out of time.`, { exact: true })).toBeVisible();

  await succeed(["user", "ban", second.username], settings);
  await expect(second.getByRole("link", { name: "Sign in" })).toBeVisible();
});

test("another process takes the computer's turn from one that was killed", async ({
  postgres,
  startSite,
  newPlayer,
}) => {
  const settings = { ...postgres.settings, FLOTILLA_BOT_PAUSE_MS: "2000" };
  const [doomed, survivor] = await Promise.all([startSite(settings), startSite(settings)]);
  const page = await newPlayer("Hana", { baseURL: doomed.url });
  const { matchId: id } = await call(page, "lobby.playComputer", { level: "admiral", rules: "classic", ranked: false });
  const { you } = await call(page, "match.place", { id, fleet: north });
  if (you === 0) await call(page, "match.fire", { id, cell: "A1", index: 0 });
  await doomed.stop("SIGKILL");
  await open(page, `${survivor.url}/match/${id}`);
  await expect(heading(page, "Your turn")).toBeVisible();
});

/** Moves the last heartbeat and the match's turn into the past, as if the outage had begun that much earlier. */
async function lengthenOutage({ settings }, ms) {
  const sql = connect(settings.DATABASE_URL);
  const span = sql`${ms} * interval '1 millisecond'`;
  await sql`update liveness set seen_at = seen_at - ${span}`;
  await sql`update matches set turn_started_at = turn_started_at - ${span}, due_at = due_at - ${span}, version = version + 1`;
  await sql.end();
}

test("while the database is down, players see it and the clock stands still", async ({
  postgres,
  startSite,
  newPlayer,
  browserErrors,
}) => {
  const metricsPort = await freePort();
  const site = await startSite({ ...postgres.settings, FLOTILLA_METRICS_PORT: String(metricsPort) });
  const match = await battleByApi([
    await newPlayer("Hana", { baseURL: site.url }),
    await newPlayer("Ivo", { baseURL: site.url }),
  ]);
  const [first, second] = match.seats;
  const health = async () => (await fetch(`${site.url}/api/health`)).status;
  const metrics = async () => (await fetch(`http://127.0.0.1:${metricsPort}/metrics`)).text();
  const deadline = async () => Date.parse((await ask(first, "match.get", { id: match.id })).clock.deadline);
  await openMatch(match);
  const before = await deadline();
  const addedMs = 10 * 60_000;

  await postgres.crash();
  const downAt = Date.now();
  await expect(second.getByText("Reconnecting")).toBeVisible();
  await first.reload();
  await expect(heading(first, "Reconnecting…")).toBeVisible();
  expect((await first.request.get("/api/auth/session")).status()).toBe(503);
  expect(await health()).toBe(503);
  expect(await metrics()).toContain("flotilla_database_up 0");
  const downFor = Date.now() - downAt;
  // The site is held still, so that it finds the outage longer than the whole clock.
  site.run.child.kill("SIGSTOP");
  await postgres
    .start()
    .then(() => lengthenOutage(postgres, addedMs))
    .finally(() => site.run.child.kill("SIGCONT"));
  await expect.poll(health).toBe(200);
  await expect.poll(async () => (await deadline()) - before).toBeGreaterThanOrEqual(downFor);
  expect((await deadline()) - before).toBeLessThan(addedMs);
  await expect(heading(first, "Your turn")).toBeVisible();
  await interactive(first);
  await fireAt(first, "A1");
  await expect(heading(second, "Your turn")).toBeVisible();
  await expect(second.getByText("Reconnecting")).toBeHidden();
  expect(await metrics()).toMatch(
    /flotilla_call_seconds_count\{procedure="match.fire",outcome="ok"\} 1\n.*flotilla_matches_live 1/s,
  );

  // Past 4.5 s the command gives up draining, and exits with 1.
  expect(await site.stop("SIGTERM")).toBe(0);
  excuse(browserErrors, /WebSocket connection|api\/health|status of 50[03]|Server Components render|React error #441/);
});
