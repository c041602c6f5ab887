import { expect, test } from "vitest";
import { clearOldNotices } from "@/server/core/inbox/read-inbox";
import { whySignedOut } from "@/server/features/accounts/lockouts";
import { newBot } from "@/server/testing/bots";
import { cookieOf, newMember, password, signIn } from "@/server/testing/sign-in";
import { newStaff, told } from "@/server/testing/staff";
import { listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { moderate } from "./command";

const dayMs = 24 * 60 * 60_000;
const newPassword = "another quiet harbour";

async function school() {
  const world = await newWorld();
  const [head, prefect] = [await newStaff(world, "Head", "admin"), await newStaff(world, "Prefect", "moderator")];
  const pupil = await newMember(world, "Ingrid");
  const { admin } = prefect.api;
  const latest = async () => (await admin.log()).rows[0];
  return {
    ...{ world, head, prefect, pupil, admin, latest },
    about: { username: "Ingrid", why: "Stalling <b>" },
    enter: (typed = password) => signIn(world, "credentials", { username: "Ingrid", password: typed }),
    inbox: () => told({ api: world.callerFor({ id: pupil.id, kind: "member" }) }),
    listed: async () =>
      (await world.visitor.leaderboard.list({ ladder: "classic", group: "placing" })).rows.map(
        ({ username }) => username,
      ),
    async undoLatest(as = admin) {
      await world.pass(1);
      await as.undo({ id: (await latest()).id, why: "A mistake" });
    },
  };
}

test("a timed ban says why and for how long, and ends by itself, for the player's bots too", async () => {
  const { world, admin, pupil, about, enter, inbox, latest } = await school();
  const bot = await newBot(world, pupil, "Ingbot");
  await admin.ban({ ...about, days: 3 });
  const terms = "is banned for 3 days more. The reason: Stalling <b>";
  expect((await whySignedOut(world.runtime, await cookieOf(world, pupil))).message).toBe(
    `Your account Ingrid ${terms}`,
  );
  expect(await whySignedOut(world.runtime, await cookieOf(world, { ...pupil, sessionVersion: -1 }))).toBeNull();
  await expect(enter()).rejects.toThrow(`This account ${terms}`);
  expect(await enter("a guess")).toBeNull();

  await world.pass(3 * dayMs - 1);
  await world.finishJobs();
  expect(await bot.api.account.me()).toBeNull();
  await world.pass(1);
  await world.finishJobs();
  expect(await enter()).not.toBeNull();
  expect(await bot.api.account.me()).not.toBeNull();
  expect(await inbox()).toEqual([
    "Your account was banned for 3 days. The reason: Stalling <b>",
    "Your ban has run out.",
  ]);
  expect(await latest()).toMatchObject({ by: null, action: "ban-ended", canUndo: false });
});

test("a bot plays only while neither it nor its owner is banned, whichever ban is lifted first", async () => {
  const { world, admin, pupil, about } = await school();
  const bot = await newBot(world, pupil, "Ingbot");
  const aboutBot = { ...about, username: "Ingbot" };
  await admin.ban(about);
  expect(await reasonOf(admin.unban(aboutBot))).toBe("forbidden");

  for (const [first, last] of [
    [aboutBot, about],
    [about, aboutBot],
  ]) {
    await world.pass(1000);
    await admin.ban(about);
    await admin.ban(aboutBot);
    await admin.unban(first);
    expect(await bot.api.account.me()).toBeNull();
    await admin.unban(last);
    expect(await bot.api.account.me()).not.toBeNull();
  }
});

test("a ban that is made longer outlasts its first end, and undoing that brings the first back", async () => {
  const { world, admin, about, enter, undoLatest } = await school();
  await admin.ban({ ...about, days: 1 });
  await admin.ban(about);
  await world.pass(2 * dayMs);
  await world.finishJobs();
  await expect(enter()).rejects.toThrow("This account is banned.");
  await undoLatest();
  await world.finishJobs();
  expect(await enter()).not.toBeNull();
});

test("only the latest action on a subject can be undone, and the log keeps both lines", async () => {
  const { world, admin, about, pupil, latest, inbox, undoLatest } = await school();
  await admin.rename({ ...about, newName: "Inga" });
  const first = await latest();
  await world.pass(1);
  await admin.rename({ ...about, username: "Inga", newName: "Ina" });
  expect(await reasonOf(admin.undo({ id: first.id, why: "A mistake" }))).toBe("stale");
  await undoLatest();
  expect((await pupil.api.account.me()).username).toBe("Inga");
  expect(
    (await admin.player({ username: "Inga" })).log.map(({ to, isUndo, canUndo }) => [to, isUndo, canUndo]),
  ).toEqual([
    ["Inga", true, true],
    ["Ina", false, false],
    ["Inga", false, false],
  ]);
  expect((await inbox()).at(-1)).toMatch(/from Ina to Inga.*A mistake/);
});

test("a warning cannot be undone, waits to be read for any time, and goes to a bot's owner", async () => {
  const { world, admin, pupil, inbox, undoLatest } = await school();
  await newBot(world, pupil, "Ingbot");
  await admin.warn({ username: "Ingbot", why: "Too slow" });
  expect(await reasonOf(undoLatest())).toBe("forbidden");
  await world.pass(300 * dayMs);
  await clearOldNotices(world.runtime);
  expect(await inbox()).toEqual(["For your bot Ingbot: This is a warning from the site’s staff. The reason: Too slow"]);
});

test("off the ladders holds for a first match, and outlasts a ban", async () => {
  const { world, admin, about, pupil, listed } = await school();
  await admin.unlist(about);
  await world.beat(pupil, await world.newPlayer());
  await admin.ban(about);
  await admin.unban(about);
  expect(await listed()).toEqual(["Player1"]);
  await admin.relist(about);
  expect(await listed()).toEqual(["Ingrid", "Player1"]);
});

test("a recovery link works once, for a day, unless it is undone or its player becomes staff", async () => {
  const { world, head, admin, about, enter, undoLatest } = await school();
  async function newLink() {
    const code = new URLSearchParams((await admin.recoveryLink(about)).path.split("?")[1]).get("code");
    return () => reasonOf(world.visitor.account.recover({ username: "Ingrid", code, newPassword }));
  }
  for (const spoil of [undoLatest, () => world.pass(dayMs)]) {
    const use = await newLink();
    await spoil();
    expect(await use()).toBe("forbidden");
  }
  expect(await enter()).not.toBeNull();
  const use = await newLink();
  expect([await use(), await use(), await reasonOf(undoLatest())]).toEqual(["accepted", "forbidden", "expired"]);
  expect(await enter(newPassword)).not.toBeNull();

  const late = await newLink();
  await head.api.admin.role({ ...about, role: "admin" });
  expect(await late()).toBe("forbidden");
});

test("a reset from the command line is logged, and told to whoever had the session or the password", async () => {
  const { world, pupil, enter, latest } = await school();
  await moderate(world.runtime, { verb: "reset-password", name: "Ingrid", why: "You asked" });
  expect((await whySignedOut(world.runtime, await cookieOf(world, pupil))).message).toMatch(
    /reset your password.*You asked/,
  );
  await expect(enter()).rejects.toThrow(/reset your password.*You asked/);
  expect(await enter("a guess")).toBeNull();
  expect(await latest()).toMatchObject({ by: null, action: "reset-password", username: "Ingrid", why: "You asked" });
});

test("a moderator reaches neither staff, their bots and tournaments, nor an admin's changes by undoing them", async () => {
  const { world, head, admin, latest, undoLatest } = await school();
  await newBot(world, head, "Headbot");
  const event = await head.api.tournament.create({ name: "Cup", format: "swiss", rules: "classic", ranked: false });
  for (const username of ["Head", "Headbot", "Prefect"]) {
    for (const verb of ["warn", "ban", "unlist", "recoveryLink"])
      expect(await reasonOf(admin[verb]({ username, why: "Why not" })), `${verb} ${username}`).toBe("forbidden");
  }
  expect(await reasonOf(admin.removeTournament({ ...event, why: "Why not" }))).toBe("forbidden");

  await newStaff(world, "Former", "admin");
  await head.api.admin.role({ username: "Former", role: "member", why: "Has left" });
  expect(await reasonOf(undoLatest())).toBe("forbidden");
  await head.api.admin.settings({ signUps: "code", signUpCode: "heron-lantern" });
  expect(await reasonOf(undoLatest())).toBe("forbidden");
  expect(await latest()).toMatchObject({
    canUndo: false,
    settings: ["signUps", "signUpCode"],
    values: { signUps: { from: "open", to: "code" } },
  });
  expect(JSON.stringify(await admin.log())).not.toContain("heron-lantern");
  await undoLatest(head.api.admin);
  expect((await world.visitor.site.get()).signUps).toBe("open");
});

test("the last admin can neither step down, ban themselves nor delete their account", async () => {
  const { world, head } = await school();
  const self = { username: "Head", role: "member", why: "Leaving" };
  for (const leave of [
    () => head.api.admin.role(self),
    () => head.api.admin.ban(self),
    () => head.api.account.delete({ password }),
  ])
    expect(await reasonOf(leave())).toBe("forbidden");

  const deputy = await newStaff(world, "Deputy", "admin");
  const outcomes = await Promise.all([
    reasonOf(head.api.admin.role(self)),
    reasonOf(deputy.api.admin.role({ ...self, username: "Deputy" })),
  ]);
  expect(outcomes.sort()).toEqual(["accepted", "forbidden"]);
});

test("a deleted player's lines stay in the log, without their names", async () => {
  const { admin, about, pupil } = await school();
  await admin.rename({ ...about, newName: "Inga" });
  expect((await pupil.api.account.export()).staffActions).toMatchObject([{ action: "rename", why: about.why }]);
  await pupil.api.account.delete({ password });
  const { rows } = await admin.log();
  expect(rows[0]).toMatchObject({ action: "rename", username: "Deleted player", canUndo: false });
  expect(JSON.stringify(rows)).not.toMatch(/Ing/);
});

test("a nickname is found by a part in any case, and is replaced wherever it is used", async () => {
  const { world, admin, pupil, undoLatest } = await school();
  const guest = await world.newGuest();
  const event = await pupil.api.tournament.create({ name: "Cup", format: "swiss", rules: "classic", ranked: false });
  await guest.api.tournament.join({ ...event, nickname: "Грубый" });
  const names = async () => [
    (await admin.player({ username: guest.id })).name,
    (await world.visitor.tournament.get(event)).standings[0].name,
  ];
  expect((await admin.players({ search: "груб" })).rows.map(({ id }) => id)).toEqual([guest.id]);
  expect((await admin.players({ search: "NGRI" })).rows.map(({ id }) => id)).toEqual([pupil.id]);

  await admin.replaceNickname({ username: guest.id, from: "Грубый", to: null, why: "Rude" });
  expect(await names()).toEqual(["Guest", "Guest"]);
  expect(await told(guest)).toEqual(["Staff have removed your nickname Грубый. The reason: Rude"]);
  await undoLatest();
  expect(await names()).toEqual(["Грубый (guest)", "Грубый"]);
});

test("a removed tournament is gone for everyone and stands still, and carries on when it is brought back", async () => {
  const { world, admin, pupil, inbox, undoLatest } = await school();
  const startsAt = new Date(world.runtime.now() + 60_000).toISOString();
  const event = await pupil.api.tournament.create({
    name: "Cup",
    format: "swiss",
    rules: "classic",
    ranked: false,
    listed: true,
    startsAt,
  });
  const players = [await world.newPlayer(), await world.newPlayer()];
  for (const { api } of players) await api.tournament.join(event);
  const next = await listenTo(world.visitor.tournament.watch(event));
  await next();

  await admin.removeTournament({ ...event, why: "Rude" });
  for (const call of [next, () => world.visitor.tournament.get(event), () => pupil.api.tournament.start(event)])
    expect(await reasonOf(call())).toBe("not_found");
  expect([(await world.visitor.tournament.list()).rows, await pupil.api.tournament.own()]).toEqual([[], []]);
  await world.pass(61_000);
  await world.finishJobs();
  expect((await players[0].api.lobby.status()).state).toBe("idle");

  await undoLatest();
  await world.finishJobs();
  expect((await players[0].api.lobby.status()).state).toBe("playing");
  expect(await inbox()).toEqual([
    expect.stringMatching(/removed your tournament Cup/),
    expect.stringMatching(/brought back/),
  ]);
});
