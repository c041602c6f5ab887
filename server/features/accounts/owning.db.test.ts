import { expect, test } from "vitest";
import { users } from "@/db/schema/users";
import { moderate } from "@/server/features/moderation/command";
import { newMember, password, signIn } from "@/server/testing/sign-in";
import { classic, listenTo, newWorld, reasonOf } from "@/server/testing/world";
import { clearUnusedGuests } from "./clear-guests";
import { userOfIdentity } from "./identities";
import { accountLimits } from "./limits";

const newPassword = "another long phrase";
const enter = (world, username, word) => signIn(world, "credentials", { username, password: word });
const listed = async (world) =>
  (await world.visitor.leaderboard.list({ ladder: "classic", group: "placing" })).rows.map(({ username }) => username);

test("changing the password needs the old one, and ends every session", async () => {
  const world = await newWorld();
  const { api } = await newMember(world, "Ingrid");
  expect(await reasonOf(api.account.changePassword({ password: "a guess", newPassword }))).toBe("forbidden");
  await api.account.changePassword({ password, newPassword });
  expect(await api.account.me()).toBeNull();
  expect(await enter(world, "Ingrid", password)).toBeNull();
  expect(await enter(world, "Ingrid", newPassword)).not.toBeNull();
});

test("a recovery code works once, however it is typed, and gives the next", async () => {
  const world = await newWorld();
  const { api, recoveryCode } = await newMember(world, "Ingrid");
  const recover = (code) => world.visitor.account.recover({ username: "ingrid", code, newPassword });
  const sloppy = recoveryCode.toLowerCase().replaceAll("-", " ").replaceAll("0", "o");
  const tries = await Promise.allSettled([recover(sloppy), recover(sloppy), recover("")]);
  const [next, ...others] = tries.flatMap(({ value }) => value ?? []);
  expect(others).toEqual([]);
  expect(await api.account.me()).toBeNull();
  expect(await enter(world, "Ingrid", newPassword)).not.toBeNull();
  expect(await reasonOf(recover(next.recoveryCode))).toBe("accepted");
});

test("a deleted account leaves replays without its name, resigns its match, and keeps its name taken", async () => {
  const world = await newWorld();
  const [leaver, opponent] = [await newMember(world, "Ingrid"), await world.newPlayer()];
  const past = await world.beat(leaver, opponent);
  const live = await world.newBattle([leaver, opponent]);
  expect(await leaver.api.account.export()).toMatchObject({
    username: "Ingrid",
    ratingHistory: [{ matchId: past.id }],
  });
  expect(JSON.stringify(await leaver.api.account.export())).not.toMatch(/argon2|hash/i);
  await leaver.api.account.delete({ password });

  const { rows } = await world.visitor.replay.list({ player: opponent.username });
  expect(rows.map(({ id }) => id).sort()).toEqual([past.id, live.id].sort());
  expect(
    JSON.stringify([rows, await world.visitor.replay.export(past), await world.db.select().from(users)]),
  ).not.toMatch(/ingrid|argon2/i);
  expect(await listed(world)).toEqual([opponent.username]);
  expect(await leaver.api.account.me()).toBeNull();
  expect(await reasonOf(world.visitor.account.register({ username: "ingrid", password }))).toBe("username_taken");
});

test("a ban ends sessions and matches and empties the ladders of them, until it is lifted", async () => {
  const world = await newWorld();
  const [cheat, opponent] = [await newMember(world, "Ingrid"), await world.newPlayer()];
  const { id } = await world.newBattle([cheat, opponent]);
  await moderate(world.runtime, { verb: "ban", name: "ingrid" });
  expect((await opponent.api.match.get({ id })).outcome.by).toBe("resignation");
  expect(await reasonOf(cheat.api.lobby.join(classic))).toBe("signed_out");
  await expect(enter(world, "Ingrid", password)).rejects.toThrow("forbidden");
  expect(await listed(world)).toEqual([opponent.username]);

  await moderate(world.runtime, { verb: "unban", name: "Ingrid" });
  expect(await listed(world)).toContain("Ingrid");
  expect(await enter(world, "Ingrid", password)).not.toBeNull();
});

test("the host can rename and reset, and neither frees the old name or the old secrets", async () => {
  const world = await newWorld();
  const { api, recoveryCode: code } = await newMember(world, "Ingrid");
  const rename = (name, newName) => moderate(world.runtime, { verb: "rename", name, newName });
  await rename("Ingrid", "Inga");
  expect((await api.account.me()).username).toBe("Inga");
  expect(await reasonOf(world.visitor.account.register({ username: "Ingrid", password }))).toBe("username_taken");
  for (const name of [(await world.newPlayer()).username, "Admiral", "two words"])
    await expect(rename("Inga", name)).rejects.toThrow(/taken|reserved|3 to 20/);

  const given = (await moderate(world.runtime, { verb: "reset-password", name: "Inga" })).split("\n")[1];
  expect(await api.account.me()).toBeNull();
  expect(await enter(world, "Inga", given)).not.toBeNull();
  expect(await reasonOf(world.visitor.account.recover({ username: "Inga", code, newPassword }))).toBe("forbidden");
});

test("guests who never played are cleared away after a week", async () => {
  const world = await newWorld();
  const [, played] = [await world.newGuest(), await world.newGuest()];
  await world.newComputerBattle(played);
  await world.pass(7 * 24 * 60 * 60_000 + 1);
  const fresh = await world.newGuest();
  await clearUnusedGuests(world.runtime);
  expect((await world.db.select().from(users)).map(({ id }) => id).sort()).toEqual([played.id, fresh.id].sort());
});

test("a renamed player gets in by the old name, keeps their open tabs, and can have the name back", async () => {
  const world = await newWorld();
  const { api, id, recoveryCode: code } = await newMember(world, "Ingrid");
  const stale = world.callerFor({ id, kind: "member", username: "Ingrid" });
  const next = await listenTo(api.account.watch());
  await next();
  await moderate(world.runtime, { verb: "rename", name: "Ingrid", newName: "Inga" });
  expect((await next()).username).toBe("Inga");
  expect((await enter(world, "ingrid", password)).id).toBe(id);
  expect(await reasonOf(stale.account.changePassword({ password, newPassword }))).toBe("accepted");
  expect((await world.visitor.account.recover({ username: "Ingrid", code, newPassword })).username).toBe("Inga");
  expect((await world.visitor.player.get({ username: "Ingrid" })).username).toBe("Inga");
  expect(await moderate(world.runtime, { verb: "rename", name: "Inga", newName: "Ingrid" })).toBe(
    "Inga is now Ingrid.",
  );
});

test("a code is offered until one is confirmed as saved, and the old one holds until then", async () => {
  const world = await newWorld();
  const { id, recoveryCode: first } = await newMember(world, "Ingrid");
  const api = world.callerFor({ id, kind: "member", username: "Ingrid" });
  const hasSavedCode = async () => (await (await listenTo(api.account.watch()))()).hasSavedCode;
  const recover = (code) =>
    reasonOf(world.visitor.account.recover({ username: "Ingrid", code, newPassword: password }));
  const renew = async () => (await api.account.renewRecoveryCode({ password })).recoveryCode;
  expect(await hasSavedCode()).toBe(false);
  await api.account.confirmRecoveryCode({ code: first });
  expect(await hasSavedCode()).toBe(true);

  await api.account.confirmRecoveryCode({ code: await renew() });
  expect(await recover(first)).toBe("forbidden");
  const saved = await renew();
  await api.account.confirmRecoveryCode({ code: saved });
  await renew();
  expect([await recover(saved), await hasSavedCode()]).toEqual(["accepted", false]);
});

test("after ten wrong passwords, the recovery code and the host's new password still get in", async () => {
  const world = await newWorld();
  const { recoveryCode: code } = await newMember(world, "Ingrid");
  async function lockOut() {
    for (let tries = 0; tries < accountLimits.guess.points; tries += 1) await enter(world, "Ingrid", "a guess");
    await expect(enter(world, "Ingrid", "a guess")).rejects.toThrow("rate_limited");
  }
  await lockOut();
  await world.visitor.account.recover({ username: "Ingrid", code, newPassword });
  expect(await enter(world, "Ingrid", newPassword)).not.toBeNull();
  await lockOut();
  const given = (await moderate(world.runtime, { verb: "reset-password", name: "Ingrid" })).split("\n")[1];
  expect(await enter(world, "Ingrid", given)).not.toBeNull();
});

test("someone who came by a provider, and then signs up with a password, has one account", async () => {
  const world = await newWorld();
  const identity = { provider: "github", subject: "42" };
  const { id } = await userOfIdentity(world.runtime, identity);
  await world.callerFor({ id, kind: "guest", username: null }).account.register({ username: "Ingrid", password });
  expect((await userOfIdentity(world.runtime, identity)).username).toBe("Ingrid");
});
