import { lt } from "drizzle-orm";
import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { recheckSiteSettings } from "@/server/core/site/settings";
import { configFor, password, signIn } from "@/server/testing/sign-in";
import { newStaff } from "@/server/testing/staff";
import { casual, listenTo, newWorld, reasonOf } from "@/server/testing/world";

async function site() {
  const world = await newWorld();
  const { id } = await newStaff(world, "Head", "admin");
  return { world, admin: world.callerFor({ id, kind: "member" }).admin };
}

test("a change reaches open pages, and a notice leaves them at its time", async () => {
  const { world, admin } = await site();
  const next = await listenTo(world.visitor.site.watch());
  expect(await next()).toMatchObject({ name: "Flotilla", notice: null });
  const notice = { text: "Back at two", until: new Date(world.runtime.now() + 60_000).toISOString() };
  await admin.settings({ name: " Harbour\nSchool ", notice });
  expect(await next()).toMatchObject({ name: "Harbour School", notice });
  await world.pass(60_000);
  await world.finishJobs();
  expect(await next()).toMatchObject({ name: "Harbour School", notice: null });
});

test("a process keeps the settings in memory, and mends a change that it did not hear of", async () => {
  const { world, admin } = await site();
  const deaf = await world.newProcess({ isDeaf: true });
  const nameThere = async () => (await world.callerFor(null, deaf).site.get()).name;
  await nameThere();
  await admin.settings({ name: "Harbour School" });
  expect(await nameThere()).toBe("Flotilla");
  await recheckSiteSettings(deaf);
  expect(await nameThere()).toBe("Harbour School");
});

test("a code is needed by a password and by a provider alike, however a phone types it", async () => {
  const { world, admin } = await site();
  const register = (code) => reasonOf(world.visitor.account.register({ username: "Ingrid", password, code }));
  const account = { type: "oauth", provider: "github", providerAccountId: "42" };
  const comeBack = (cookie) => configFor(world, { cookie }).callbacks.signIn({ account });
  expect(await reasonOf(admin.settings({ signUps: "code" }))).toBe("bad_input");
  await admin.settings({ signUps: "code", signUpCode: "blå hval" });
  expect([await register(), await register("blå"), await register("Blå hval ")]).toEqual([
    "forbidden",
    "forbidden",
    "accepted",
  ]);
  await expect(comeBack("a=b")).rejects.toThrow("sign-up code");
  const cookie = `a=b; flotilla-sign-up-code=${encodeURIComponent("blå hval")}`;
  expect(await comeBack(cookie)).toBe(true);
  await admin.settings({ signUps: "closed" });
  await expect(comeBack(cookie)).rejects.toThrow("not taking new accounts");
});

test("with guests off nobody becomes one, and those who are start no match", async () => {
  const { world, admin } = await site();
  const guest = await world.newGuest();
  await admin.settings({ guests: false });
  await expect(signIn(world, "guest", {})).rejects.toThrow("Only members");
  expect(await reasonOf(guest.api.lobby.playComputer(casual))).toBe("forbidden");
  await admin.settings({ guests: true });
  expect(await reasonOf(guest.api.lobby.playComputer(casual))).toBe("accepted");
});

test("the overview counts each day's sign-ups and matches, and names what is wrong", async () => {
  const { world, admin } = await site();
  await world.beat(await world.newPlayer(), await world.newPlayer());
  await world.pass(3 * 24 * 60 * 60_000);
  await world.newBattle();
  // An update moves a row, so the oldest users are no longer the first in their table.
  await world.db.update(users).set({ firedFirst: 0 }).where(lt(users.createdAt, world.runtime.now()));
  world.runtime.config.publicUrl = new URL("https://flotilla.example.org");
  const { days, liveMatches, problems } = await admin.overview();
  expect(days.filter(({ signUps, matches }) => signUps + matches > 0)).toEqual([
    { day: "2030-01-01", signUps: 3, matches: 1 },
    { day: "2030-01-04", signUps: 2, matches: 0 },
  ]);
  expect(liveMatches).toBe(1);
  expect(problems).toEqual(expect.arrayContaining(["backupOld", "proxyUncounted"]));
  expect(problems).not.toContain("plainHttp");
});

test("the overview gives the asker's address, and misses no backup that was turned off", async () => {
  const { world, admin } = await site();
  await world.pass(3 * 24 * 60 * 60_000);
  world.runtime.config.makesDailyBackups = false;
  const { yourAddress, makesDailyBackups, problems } = await admin.overview();
  expect([yourAddress, makesDailyBackups]).toEqual(["192.0.2.1", false]);
  expect(problems).not.toContain("backupOld");
});
