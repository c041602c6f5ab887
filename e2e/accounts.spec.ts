import { expect } from "@playwright/test";
import { button } from "./support/match";
import { open, password, signInByApi, test } from "./support/test";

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
