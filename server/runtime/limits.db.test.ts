import { expect, test } from "vitest";
import { rateLimits } from "@/db/schema/rate-limits";
import { accountLimits } from "@/server/features/accounts/limits";
import { computerLimit } from "@/server/features/computer/router";
import { invitationLimit } from "@/server/features/invitations/router";
import { reviewLimit } from "@/server/features/reviews/review-in-workers";
import { newMember, password, signIn } from "@/server/testing/sign-in";
import { newWorld, reasonOf } from "@/server/testing/world";
import { caps, countAgainstLimit, takeSlot } from "./limits";

test("guessing is stopped on every process, and the owner at another address still gets in", async () => {
  const world = await newWorld();
  await newMember(world, "Ingrid");
  const processes = [world, { runtime: await world.newProcess() }];
  const attempt = (on, word, address) => signIn(on, "credentials", { username: "Ingrid", password: word }, { address });
  const guesses = await Promise.allSettled(
    Array.from({ length: 14 }, (_, index) => attempt(processes[index % 2], "a guess", "198.51.100.9")),
  );
  expect(guesses.filter(({ status }) => status === "fulfilled")).toHaveLength(accountLimits.guess.points);
  await expect(attempt(world, password, "198.51.100.9")).rejects.toThrow("rate_limited");
  const guesser = world.callerFor(null, world.runtime, "198.51.100.9");
  const recover = () => reasonOf(guesser.account.recover({ username: "Ingrid", code: "x", newPassword: password }));
  for (let tries = 0; tries < accountLimits.guess.points; tries += 1) expect(await recover()).toBe("forbidden");
  expect(await recover()).toBe("rate_limited");
  expect(await attempt(world, password, "192.0.2.1")).not.toBeNull();
  expect(JSON.stringify(await world.db.select().from(rateLimits))).not.toMatch(/198\.51|ingrid/i);
});

test("a club of forty behind one address meets no limit", async () => {
  const world = await newWorld();
  for (let number = 0; number < 40; number += 1) {
    const username = `Member${number}`;
    await signIn(world, "guest", {});
    const { api } = await newMember(world, username);
    expect(await signIn(world, "credentials", { username, password: "a slip" })).toBeNull();
    expect(await signIn(world, "credentials", { username, password })).not.toBeNull();
    await api.invitation.create({ rules: "classic", ranked: false });
    for (const _ of [1, 2, 3]) await countAgainstLimit(world.runtime, reviewLimit, "192.0.2.1");
    for (const _ of [1, 2, 3, 4, 5]) takeSlot(world.runtime, "sockets", "192.0.2.1");
  }
});

test.each([
  ["signUp", "192.0.2.1", (world) => reasonOf(world.visitor.account.register({ username: "Ingrid", password }))],
  ["guest", "192.0.2.1", (world) => signIn(world, "guest", {}).catch(({ message }) => message.split(":")[0])],
  ["invitation", null, (_, { api }) => reasonOf(api.invitation.create({ rules: "classic", ranked: false }))],
  [
    "computer",
    null,
    (_, { api }) => reasonOf(api.lobby.playComputer({ level: "bosun", rules: "classic", ranked: false })),
  ],
  [
    "review",
    "192.0.2.1",
    async (world, player) => reasonOf(world.visitor.replay.review(await world.beat(player, await world.newPlayer()))),
  ],
])("the %s limit refuses once it is used up", async (name, address, call) => {
  const limit = { ...accountLimits, invitation: invitationLimit, computer: computerLimit, review: reviewLimit }[name];
  const world = await newWorld();
  const player = await world.newPlayer();
  for (let used = 0; used < limit.points; used += 1)
    await countAgainstLimit(world.runtime, limit, address ?? player.id);
  expect(await call(world, player)).toBe("rate_limited");
  world.runtime.config.limitsApply = false;
  await expect(countAgainstLimit(world.runtime, limit, address ?? player.id)).resolves.toBeUndefined();
});

test("a place given back twice frees one place", async () => {
  const { runtime } = await newWorld();
  const take = () => takeSlot(runtime, "subscriptions", "a socket");
  const [release] = Array.from({ length: caps.subscriptions }, take);
  release();
  release();
  take();
  expect(take).toThrow(/limit is 20/);
});
