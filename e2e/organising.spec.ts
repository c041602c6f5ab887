import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { signInGuests } from "@/bench/rig/sign-in";
import { north } from "@/engine/testing/fixtures";
import { audit } from "./support/audit";
import { button, fireAt, heading, link, matchOf, openMatch, phone } from "./support/match";
import { launch, succeed } from "./support/site";
import { ask, call, freshName, open, signInByApi, test } from "./support/test";

const clubNight = { name: "Club night", format: "swiss", rules: "classic", ranked: false, clock: "relaxed" };

test("an organiser decides a running match, and removes its winner and brings them back", async ({ newPlayer }) => {
  const organiser = await newPlayer("Teacher", phone);
  const { id } = await call(organiser, "tournament.create", clubNight);
  const players = [await newPlayer("Ada", phone), await newPlayer("Bo", phone)];
  for (const player of players) await call(player, "tournament.join", { id });
  await call(organiser, "tournament.start", { id });
  const match = await matchOf(players);
  const [winner, loser] = match.seats;
  for (const player of players) await call(player, "match.place", { id: match.id, fleet: north });
  await openMatch(match);
  await fireAt(winner, "E5");

  await call(organiser, "tournament.pause", { id, paused: true });
  await call(await newPlayer("Late"), "tournament.join", { id });
  await open(organiser, `/tournament/${id}`);
  await organiser.getByRole("radio", { name: "Matches" }).check();
  await organiser.getByRole("button", { name: /^Decide / }).click();
  await expect(organiser.getByText("Their match is called off, and changes no rating.")).toBeVisible();
  await audit(organiser, "deciding");
  await organiser.getByRole("dialog").getByRole("button", { name: winner.username }).click();
  for (const player of players) {
    await expect(heading(player, "Match called off")).toBeVisible();
    await expect(
      player.getByText("The organiser has decided this pairing. No rating has changed.").first(),
    ).toBeVisible();
  }
  await audit(loser, "called off");

  const rows = organiser.getByRole("rowheader");
  await organiser.getByRole("radio", { name: "Standings" }).check();
  await button(organiser, `Rename or remove ${winner.username}`).click();
  await organiser.getByRole("button", { name: /^Remove/ }).click();
  await expect(rows.last()).toHaveText(`${winner.username}removed`);
  await call(organiser, "tournament.finish", { id });
  await expect(organiser.getByText("There is no podium")).toBeVisible();
  await audit(organiser, "no podium");

  await button(organiser, "Removed players (1)").click();
  await expect(button(organiser, `Bring back ${winner.username}`)).toBeVisible();
  await audit(organiser, "removed players");
  await button(organiser, `Bring back ${winner.username}`).click();
  await expect(organiser.getByRole("list", { name: "Podium" })).toContainText(winner.username);
  await audit(organiser, "the podium");
});

test("a guest is told what is true when guests are turned off, they are removed, or the tournament is", async ({
  startSite,
  newPlayer,
  newVisitor,
}) => {
  const site = await startSite();
  const there = { ...phone, baseURL: site.url };
  const [head, guest] = [await newPlayer("Head", there), await newVisitor(there)];
  await succeed(["user", "role", head.username, "admin", "--data", site.data]);
  const { id } = await call(head, "tournament.create", clubNight);
  await signInByApi(guest, "", "guest");
  await call(guest, "tournament.join", { id, nickname: "Olga" });
  await open(guest, `/tournament/${id}`);

  await call(head, "admin.settings", { guests: false });
  await expect(guest.getByText("Guests can no longer play on this site")).toBeVisible();
  await expect(link(guest, "Sign up or in to play")).toBeVisible();
  await audit(guest, "guests off");

  await open(head, `/admin/tournament/${id}`);
  await button(head, "I have read this").click();
  await button(head, "Remove Olga").click();
  await head.getByLabel("Reason").fill("Rude to others");
  await head.getByRole("dialog").getByRole("button", { name: "Remove" }).click();
  await expect(button(head, "Bring back Olga")).toBeVisible();
  await audit(head, "moderating");
  await expect(guest.getByText("Staff have removed you from the tournament Club night.").first()).toBeVisible();
  await audit(guest, "removed by staff");

  await call(head, "admin.removeTournament", { id, why: "A test" });
  await expect(guest.getByText("The site’s staff have removed this tournament.")).toBeVisible();
  await audit(guest, "a removed tournament");
});

test("the command on a bots' tournament's page works as it is shown, with a token put in", async ({ newPlayer }) => {
  const owner = await newPlayer("Ulla", phone);
  const { id } = await call(owner, "tournament.create", { ...clubNight, bots: true });
  const username = freshName("Entrant");
  const { token } = await call(owner, "bot.create", { username });
  await open(owner, `/tournament/${id}`);
  await audit(owner, "for bots");
  const [setting, program, ...args] = (await owner.getByText("FLOTILLA_TOKEN").innerText()).split(" ");
  expect([setting, program]).toEqual(["FLOTILLA_TOKEN=your-token", "flotilla"]);

  const { child } = launch(args, { FLOTILLA_TOKEN: token }, { cwd: resolve("public/starters") });
  try {
    await expect(owner.getByRole("rowheader")).toHaveText([username]);
  } finally {
    child.kill();
  }
});

test("a long arena's page fetches the pairings that it was not sent", async ({ startSite, newPlayer }) => {
  const site = await startSite({ FLOTILLA_RATE_LIMITS: "off" });
  const page = await newPlayer("Teacher", { ...phone, baseURL: site.url });
  const { id } = await call(page, "tournament.create", { ...clubNight, format: "arena" });
  const guests = await signInGuests(site.url, 210);
  const asEach = (send) => Promise.all(guests.map(async (cookie, number) => (await send(cookie, number)).text()));
  await asEach((cookie, number) =>
    fetch(`${site.url}/api/trpc/tournament.join`, {
      method: "POST",
      headers: { cookie, "content-type": "application/json" },
      body: JSON.stringify({ id, nickname: `Guest ${number}` }),
    }),
  );
  await call(page, "tournament.start", { id });
  // Only those who keep asking for an arena are paired.
  const address = `${site.url}/api/trpc/tournament.get?input=${JSON.stringify({ id })}`;
  await expect
    .poll(
      async () => {
        await asEach((cookie) => fetch(address, { headers: { cookie } }));
        return (await ask(page, "tournament.get", { id })).pairingCount;
      },
      { timeout: 60_000 },
    )
    .toBe(105);
  expect((await call(page, "tournament.finish", { id })).pairings).toHaveLength(100);

  await open(page, `/tournament/${id}`);
  await page.getByRole("radio", { name: "Matches" }).check();
  await expect(page.getByRole("button", { name: /^Decide / })).toHaveCount(105);
  await open(page, `/tournament/${id}`);
  await page.getByRole("radio", { name: "Crosstable" }).check();
  await button(page, "Show more players").click();
  await expect(page.getByRole("rowheader")).toHaveCount(64);
});
