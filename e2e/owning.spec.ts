import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { OAuth2Server } from "oauth2-mock-server";
import { audit } from "./support/audit";
import { battleByApi, button, confirmCodeSaved, heading, sweepByApi } from "./support/match";
import { succeed } from "./support/site";
import { ask, call, freshName, interactive, open, password, test } from "./support/test";

const header = (page) => page.getByRole("navigation", { name: "Site" });

async function fill(page, fields, verb) {
  for (const [label, text] of Object.entries(fields)) await page.getByLabel(label, { exact: true }).fill(text);
  await button(page, verb).click();
}

test("the code shown at sign-up recovers the account, and a new password signs out elsewhere", async ({
  newVisitor,
}) => {
  const [page, elsewhere] = [await newVisitor(), await newVisitor()];
  const Username = freshName("Wren");
  await open(page, "/signup");
  await fill(page, { Username, Password: password }, "Sign up");
  const code = await page.getByLabel("Your recovery code").inputValue();
  await header(page).getByRole("link", { name: "Flotilla" }).click();
  await page.getByRole("link", { name: "Get a code" }).click();
  await expect(heading(page, "Your recovery code")).toBeVisible();
  await expect(page.getByLabel("Your recovery code")).toHaveValue(code);
  // A second Enter or tap, meant for the sign-up form, confirms nothing.
  await page.keyboard.press("Enter");
  await button(page, "Continue").click({ force: true });
  await page.reload();
  await expect(page.getByLabel("Your recovery code")).toHaveValue(code);
  expect((await ask(page, "account.status")).hasSavedCode).toBe(false);
  await audit(page, "recovery code");
  await confirmCodeSaved(page);
  await expect(button(page, "Play ranked")).toBeVisible();
  await expect(header(page)).toContainText(Username);
  await expect(page.getByRole("link", { name: "Get a code" })).toBeHidden();

  await open(elsewhere, "/signin");
  await elsewhere.getByRole("link", { name: "Forgotten your password?" }).click();
  await expect(heading(elsewhere, "Recover your account")).toBeVisible();
  await expect(header(elsewhere).getByRole("link", { name: "Sign in" })).toHaveAttribute("href", "/signin");
  await fill(elsewhere, { Username, "Recovery code": code, "New password": "a second phrase" }, "Set the new password");
  await confirmCodeSaved(elsewhere);
  await expect(button(elsewhere, "Play ranked")).toBeVisible();
  await expect(header(elsewhere)).toContainText(Username);
  await expect(header(page)).toContainText("Sign in");

  await open(elsewhere, "/settings");
  await button(elsewhere, "Change password").click();
  await fill(elsewhere, { "Current password": password, "New password": "a third phrase" }, "Change it");
  await expect(elsewhere.getByText("That is not your password.")).toBeVisible();
  await fill(elsewhere, { "Current password": "a second phrase" }, "Change it");
  await expect(elsewhere.getByText("Your password is changed.")).toBeVisible();
  await expect(header(elsewhere)).toContainText(Username);
});

test("a player downloads their data and deletes their account, and the opponent keeps the replay", async ({
  newPlayer,
}) => {
  const match = await battleByApi([await newPlayer("Xavi"), await newPlayer("Yara")]);
  await sweepByApi(match);
  const [leaver, stayer] = match.seats;
  await open(leaver, "/settings");
  const [download] = await Promise.all([
    leaver.waitForEvent("download"),
    leaver.getByRole("link", { name: "Download my data" }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toMatchObject({
    account: { username: leaver.username, ratings: { classic: { rating: 1551 } } },
    records: expect.stringContaining(`[Second "${stayer.username}"]`),
  });
  await button(leaver, "Delete my account").click();
  await fill(leaver, { "Current password": password }, `Delete ${leaver.username}`);
  await expect(leaver.getByText("Your account is deleted.")).toBeVisible();
  await open(stayer, `/replay/${match.id}`);
  await expect(heading(stayer, `Deleted player vs ${stayer.username}`)).toBeVisible();
});

test("the host's commands reach a running server on the embedded database", async ({ site, newPlayer }) => {
  const page = await newPlayer("Zeno");
  const user = (...args) => succeed(["user", ...args, "--data", site.data]);
  const Username = freshName("Zed");
  await open(page, "/leaderboard");
  await user("rename", page.username, Username);
  const news = page.getByText(`changed your name from ${page.username} to ${Username}`);
  await expect(news).toBeVisible();
  await expect(header(page)).toContainText(Username);
  await expect(user("ban", freshName("Nobody"))).rejects.toThrow("No player has that name.");
  await user("ban", Username);
  await header(page).getByRole("link", { name: "Sign in" }).click();
  await fill(page, { Username, Password: password }, "Sign in");
  await expect(page.getByText("This account is banned.")).toBeVisible();
  await user("unban", Username);
  const Password = (await user("reset-password", Username)).trim().split("\n").at(-1);
  await fill(page, { Username: page.username, Password }, "Sign in");
  await expect(news).toBeVisible();
  await expect(header(page)).toContainText(Username);
});

test("GitHub and Google sign in with a choose-a-name step, and a shared e-mail address links nothing", async ({
  startSite,
  newVisitor,
}) => {
  const person = { id: 7, sub: "7", email: "same@example.org", email_verified: true };
  const github = new OAuth2Server(undefined, undefined, {
    endpoints: { authorize: "/login/oauth/authorize", token: "/login/oauth/access_token", userinfo: "/api/v3/user" },
  });
  const google = new OAuth2Server();
  const settings = {};
  for (const [name, mock] of Object.entries({ GITHUB: github, GOOGLE: google })) {
    await mock.issuer.keys.generate("RS256");
    await mock.start(0, "127.0.0.1");
    mock.issuer.url = `http://127.0.0.1:${mock.address().port}`;
    mock.service.on("beforeUserinfo", (answer) => Object.assign(answer.body, person));
    mock.service.on("beforeTokenSigning", (token) => Object.assign(token.payload, person));
    Object.assign(settings, {
      [`AUTH_${name}_ID`]: "id",
      [`AUTH_${name}_SECRET`]: "secret",
      [`AUTH_${name}_URL`]: mock.issuer.url,
    });
  }
  // GitHub speaks plain OAuth.
  github.service.on("beforeResponse", ({ body }) => delete body.id_token);
  const site = await startSite(settings);
  const baseURL = site.url;

  async function continueWith(page, provider) {
    await open(page, "/signin?next=/leaderboard");
    await button(page, `Continue with ${provider}`).click();
  }
  try {
    for (const [provider, Username] of [
      ["GitHub", "Octo"],
      ["Google", "Goose"],
    ]) {
      const page = await newVisitor({ baseURL });
      await continueWith(page, provider);
      await expect(heading(page, "Choose a name")).toBeVisible();
      await interactive(page);
      await fill(page, { Username }, "Take this name");
      await confirmCodeSaved(page);
      await expect(page).toHaveURL(/leaderboard$/);
      await expect(header(page)).toContainText(Username);
      await open(page, "/settings");
      await expect(page.getByText(`You sign in with ${provider}.`)).toBeVisible();
      await expect(button(page, "Add a password")).toBeVisible();
    }

    const guest = await newVisitor({ baseURL });
    await open(guest, "/");
    await button(guest, "Play the computer").click();
    await guest.getByRole("button", { name: "Bosun" }).click();
    await expect(heading(guest, "Place your fleet")).toBeVisible();
    await continueWith(guest, "GitHub");
    await expect(header(guest)).toContainText("Octo");
    expect(await ask(guest, "lobby.resumable")).not.toBeNull();

    await succeed(["user", "ban", "Goose", "--data", site.data]);
    const banned = await newVisitor({ baseURL });
    await continueWith(banned, "Google");
    await expect(banned.getByText("This account is banned.")).toBeVisible();
    await call(banned, "account.register", { username: "Plain", password });
    await interactive(banned);
    await fill(banned, { Username: "Plain", Password: password }, "Sign in");
    await expect(header(banned)).toContainText("Plain");
    await expect(banned).toHaveURL(/leaderboard$/);

    const waiting = await newVisitor({ baseURL });
    await waiting.clock.install();
    // No content leaves a browser where it is, as a provider that never answers does.
    await waiting.route(`${github.issuer.url}/**`, (route) => route.fulfill({ status: 204 }));
    await Promise.all([waiting.waitForRequest(/authorize/), continueWith(waiting, "GitHub")]);
    await waiting.clock.fastForward(10_000);
    // A locator would wait for the navigation that never comes.
    await waiting.waitForFunction(
      () =>
        document.querySelector("main").textContent.includes("GitHub has not answered.") &&
        !document.querySelector("main button:disabled"),
      null,
      { polling: 100 },
    );
  } finally {
    await Promise.all([github.stop(), google.stop()]);
  }
});
