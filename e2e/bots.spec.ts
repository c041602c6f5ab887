import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { resolve } from "node:path";
import { expect } from "@playwright/test";
import { audit } from "./support/audit";
import { button } from "./support/match";
import { launch, succeed } from "./support/site";
import { ask, call, freshName, open, test } from "./support/test";

const starters = {
  python: ["python3", resolve("public/starters/starter.py")],
  node: [process.execPath, resolve("public/starters/starter.mjs")],
};

function runBot(site, token, words, flags = []) {
  return launch(["bot", "--site", site.url, ...flags, "--", ...words], { FLOTILLA_TOKEN: token });
}

function runSiteBot(site, token) {
  const env = { ...process.env, FLOTILLA_TOKEN: token, no_proxy: "*" };
  const child = spawn("python3", ["public/starters/site_bot.py", site.url], { env });
  const run = { child, stdout: "", ended: once(child, "close").then(([status]) => status) };
  child.stdout.on("data", (text) => {
    run.stdout += text;
  });
  return run;
}

const results = (run) => run.stdout.match(/\/replay\/\w+/g)?.length ?? 0;
const eventually = (read) => expect.poll(read, { timeout: 60_000 });

test("both starters play a duel with no fault, and beat the Deckhand", async () => {
  const commands = Object.values(starters).map((words) => words.map((word) => `"${word}"`).join(" "));
  const { entrants } = JSON.parse(await succeed(["duel", "deckhand", ...commands, "--games", "20", "--json"]));
  expect(entrants.map(({ faults, meanShots }) => [faults, meanShots < 85])).toEqual([
    [0, false],
    [0, true],
    [0, true],
  ]);
});

test("Ctrl-C ends a duel's bots, and what they have started", async () => {
  // The bot's own child holds a connection for as long as it lives.
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const child = `require(\`net\`).connect(${server.address().port}, \`127.0.0.1\`)`;
  const bot = `require(\`child_process\`).spawn(process.execPath, [\`-e\`, process.argv[1]])`;
  const run = launch(["duel", `"${process.execPath}" -e "${bot}" "${child}"`, "--shot-ms", "60000"]);
  const [connection] = await once(server, "connection");
  const closed = once(connection.resume(), "close");
  run.child.kill("SIGINT");
  expect(await run.ended).toBe(130);
  await closed;
  server.close();
});

test("bots made in the settings play on their ladder through a restart, and a guest plays one", async ({
  startSite,
  newPlayer,
  newVisitor,
}) => {
  const site = await startSite({});
  const owner = await newPlayer("Tove", { baseURL: site.url });
  await open(owner, "/settings");
  await button(owner, "Make a bot").click();
  await owner.getByLabel("Its name").fill("Plodder");
  await owner.keyboard.press("Enter");
  await expect(owner.getByLabel("Token", { exact: true })).toBeFocused();
  await owner.keyboard.press("Enter");
  const token = await owner.getByLabel("Token", { exact: true }).inputValue();
  await audit(owner, "a bot's token");
  await button(owner, "Done").click();
  await expect(owner.getByRole("link", { name: "Plodder" })).toBeVisible();
  await owner.goto("about:blank");

  const tokenOf = async (username) => (await call(owner, "bot.create", { username })).token;
  const runs = [runBot(site, token, starters.python)];
  try {
    await eventually(() => runs[0].stdout).toContain("Waiting for another bot");
    expect(await (await owner.request.get("/leaderboard?ladder=bots")).text()).toContain("waits for a second");
    runs.push(runBot(site, await tokenOf("Dasher"), starters.node), runSiteBot(site, await tokenOf("Pupil")));
    await eventually(() => runs.some(results)).toBe(true);
    await site.stop("SIGKILL");
    const before = runs.map(results);
    await site.start({});
    await eventually(() => runs.every((run, index) => results(run) > before[index])).toBe(true);

    const guest = await newVisitor({ baseURL: site.url });
    await open(guest, "/leaderboard?ladder=bots");
    await expect(guest.getByRole("row", { name: "Pupil" })).toContainText(`Bot by ${owner.username}`);
    await open(guest, "/");
    await button(guest, "Play the computer").click();
    await expect(button(guest, "Play Dasher")).toBeVisible();
    await audit(guest, "bots");
    await button(guest, "Play Dasher").click();
    await expect(button(guest, "Ready")).toBeVisible({ timeout: 60_000 });

    await open(owner, "/settings");
    await button(owner, "New token for Plodder").click();
    await button(owner, "Replace the token of Plodder").click();
    expect(await runs[0].ended).toBe(1);
    expect(runs[0].stderr).toContain("The site refuses this token");
  } finally {
    for (const { child } of runs) child.kill();
  }
});

test("a tournament for bots is played through the command", async ({ site, newPlayer }) => {
  const owner = await newPlayer("Ulla");
  const terms = { name: "Class 9", format: "knockout", rules: "classic", ranked: true, bots: true };
  const { id } = await call(owner, "tournament.create", terms);
  const runs = [];
  try {
    for (const words of Object.values(starters)) {
      const { token } = await call(owner, "bot.create", { username: freshName("Entrant") });
      runs.push(runBot(site, token, words, ["--tournament", id]));
    }
    await eventually(async () => (await ask(owner, "tournament.get", { id })).standings.length).toBe(2);
    await call(owner, "tournament.start", { id });
    expect(await Promise.all(runs.map(({ ended }) => ended))).toEqual([0, 0]);
    expect(runs.map(({ stdout }) => /rank (\d) of 2/.exec(stdout)[1]).sort()).toEqual(["1", "2"]);
  } finally {
    for (const { child } of runs) child.kill();
  }
});
