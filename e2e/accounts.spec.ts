import { expect } from "@playwright/test";
import { north } from "@/engine/testing/fixtures";
import { battleByApi, button, heading, link, phone } from "./support/match";
import { succeed } from "./support/site";
import { ask, call, excuse, freshName, open, password, signInByApi, test } from "./support/test";

async function submit(page, action, username, word) {
  await page.getByLabel("Username").fill(username);
  await page.getByLabel("Password").fill(word);
  await button(page, action).click();
}

const signInLink = (page) => page.getByRole("link", { name: "Sign in", exact: true });

test("the sign-up form puts each error by its field, and keeps what was typed", async ({ newPlayer, newVisitor }) => {
  const { username } = await newPlayer("Priya");
  const page = await newVisitor();
  await open(page, "/signup");
  await submit(page, "Sign up", "two words", password);
  await expect(page.getByLabel("Username")).toHaveAccessibleDescription(/A username has 3 to 20/);
  await submit(page, "Sign up", username.toUpperCase(), "short");
  await expect(page.getByLabel("Password")).toHaveAccessibleDescription(/A password has 8 to 128/);
  await submit(page, "Sign up", username.toUpperCase(), password);
  await expect(page.getByLabel("Username")).toHaveAccessibleDescription(/is taken/);
  await expect(page.getByLabel("Password")).toHaveValue(password);
});

for (const host of ["127.0.0.1", "localhost"]) {
  test(`signing in and out works on ${host}, and returns to the page it began from`, async ({
    site,
    newPlayer,
    newVisitor,
  }) => {
    const { username } = await newPlayer("Tomasz");
    const baseURL = `http://${host}:${site.port}`;
    const page = await newVisitor({ baseURL });
    await open(page, "/replays");
    await signInLink(page).click();
    await submit(page, "Sign in", username, "not the password");
    await expect(page.getByLabel("Password")).toHaveAccessibleDescription("Wrong username or password.");
    await submit(page, "Sign in", username.toLowerCase(), password);
    await expect(page).toHaveURL(`${baseURL}/replays`);

    const otherTab = await page.context().newPage();
    await open(otherTab, "/");
    await open(page, "/settings");
    await button(page, "Sign out").click();
    for (const tab of [page, otherTab]) await expect(signInLink(tab)).toBeVisible();
  });
}

test("signing out everywhere reaches a page that is open in another browser", async ({ newPlayer, newVisitor }) => {
  const here = await newPlayer("Yuki");
  const there = await newVisitor();
  await signInByApi(there, here.username);
  await open(there, "/");
  await expect(there.getByRole("link", { name: here.username })).toBeVisible();
  await open(here, "/settings");
  await button(here, "Sign out everywhere").click();
  for (const page of [here, there]) await expect(signInLink(page)).toBeVisible();
});

test("the theme is in the page as it arrives", async ({ newVisitor }) => {
  const page = await newVisitor();
  await open(page, "/settings");
  await page.getByRole("radio", { name: "Dark" }).check();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(9, 21, 34)");
  expect(await (await page.request.get("/")).text()).toContain('data-theme="dark"');
});

test("a form outlasts a dead network, and a sign-up whose answer was lost carries on", async ({
  newVisitor,
  browserErrors,
}) => {
  const page = await newVisitor({ viewport: { width: 320, height: 640 } });
  const username = freshName("Wwwwwwwwwwwwwwwwww").slice(-20);
  await page.route("**/api/auth/**", (route) => route.abort());
  await open(page, "/signup");
  await submit(page, "Sign up", username, password);
  await expect(page.getByRole("main").getByRole("alert")).toContainText("could not be reached");
  await expect(page.getByLabel("Password")).toHaveValue(password);
  excuse(browserErrors, /api\/auth/);

  await page.unroute("**/api/auth/**");
  await button(page, "Sign up").click();
  await expect(page.getByLabel("Your recovery code")).toHaveValue(/^\w{4}(-\w{4}){4}$/);

  await open(page, "/settings");
  await button(page, "Delete my account").click();
  expect(await page.getByRole("dialog").evaluate((dialog) => dialog.scrollWidth - dialog.clientWidth)).toBe(0);
  await page.keyboard.press("Escape");
  await page.context().clearCookies();
  await page.getByRole("link", { name: "Download my data" }).click();
  await expect(page).toHaveURL(/signin\?next=\/settings/);
  excuse(browserErrors, /401/);
});

test("signing in with two matches in progress keeps both, and asks", async ({ newPlayer, newVisitor }) => {
  const [member, guest] = [await newPlayer("Noor"), await newVisitor()];
  await signInByApi(guest, "", "guest");
  const ids = [];
  for (const page of [member, guest]) {
    const { matchId: id } = await call(page, "lobby.playComputer", {
      level: "deckhand",
      rules: "classic",
      ranked: false,
    });
    const { you } = await call(page, "match.place", { id, fleet: north });
    await expect.poll(async () => (await ask(page, "match.get", { id })).turn).toBe(you);
    await call(page, "match.fire", { id, cell: "A1", index: you });
    ids.push(id);
  }
  await open(guest, "/signin");
  await submit(guest, "Sign in", member.username, password);
  const question = guest.getByText("The match that you began as a guest is still open too.");
  await expect(question).toBeVisible();
  await button(guest, "Resign").click();
  await button(guest, "No").click();
  expect((await ask(member, "match.get", { id: ids[1] })).phase).toBe("battle");
  await button(guest, "Resign").click();
  await button(guest, "Yes, resign").click();
  await expect(question).toBeHidden();
  expect(await Promise.all(ids.map(async (id) => (await ask(member, "match.get", { id })).phase))).toEqual([
    "battle",
    "finished",
  ]);
});

test("a player who is signed out in mid-match is told, also after a reload, and gets back in", async ({
  newPlayer,
  newVisitor,
}) => {
  const match = await battleByApi([await newPlayer("Noor", phone), await newPlayer("Olav", phone)]);
  const [page] = match.seats;
  const [elsewhere, spectator] = [await newVisitor(), await newVisitor()];
  for (const each of [page, spectator]) await open(each, `/match/${match.id}`);
  await signInByApi(elsewhere, page.username);
  await call(elsewhere, "account.signOutEverywhere");
  const told = "You have been signed out. Your match goes on, and so does your clock.";
  await expect(page.getByText(told)).toBeInViewport();
  await expect(spectator.getByText(told)).toBeHidden();
  await page.reload();
  await link(page, "Sign in and play on").click();
  await submit(page, "Sign in", page.username, password);
  await expect(heading(page, "Your turn")).toBeVisible();
});

test("an old name leads to the new one, and a banned player cannot be invited", async ({ site, newPlayer }) => {
  const [page, renamed] = [await newPlayer("Noor", phone), await newPlayer("Olav")];
  const newName = freshName("Oline");
  await succeed(["user", "rename", renamed.username, newName, "--data", site.data]);
  await open(page, `/replays?player=${renamed.username}`);
  await expect(page).toHaveURL(`/replays?player=${newName}`);
  await open(page, `/player/${renamed.username}`);
  await expect(page).toHaveURL(`/player/${newName}`);
  await expect(button(page, "Invite to a match")).toBeVisible();

  await succeed(["user", "ban", newName, "--data", site.data]);
  await page.reload();
  await expect(page.getByText("This account is banned.")).toBeVisible();
  await expect(button(page, "Invite to a match")).toBeHidden();
});
