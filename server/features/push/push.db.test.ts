import { expect, onTestFinished, test } from "vitest";
import { pushSubscriptions } from "@/db/schema/push";
import { notify } from "@/server/core/inbox/notify";
import { comeOnline } from "@/server/core/users/presence";
import { viewerOfCookie } from "@/server/core/users/session";
import { inTransaction } from "@/server/runtime/transaction";
import { cookieOf, signOut } from "@/server/testing/sign-in";
import { newWorld, reasonOf } from "@/server/testing/world";
import { pushJob } from "./push-job";
import { startPushService } from "./testing/push-service";

/** A player whose browser has subscribed. `tell` puts a notice in their inbox. */
async function subscribed(answers) {
  const world = await newWorld();
  const service = await startPushService(answers);
  onTestFinished(service.close);
  world.runtime.config.pushOrigin = service.origin;
  const [player, rival] = [await world.newPlayer(), await world.newPlayer()];
  await player.api.push.subscribe(service.subscription);
  const notice = { userId: player.id, aboutId: rival.id, kind: "fleetTaken", path: "/match/1" };
  return {
    world,
    service,
    player,
    tell: () => inTransaction(world.runtime, (tx) => notify(world.runtime, tx, [notice])),
    async pushesAfter(ms = 0) {
      await world.pass(ms);
      await world.finishJobs();
      return service.received.length;
    },
  };
}

test("a notice reaches the browser, encrypted for it and signed with the site's one key", async () => {
  const { service, player, tell, pushesAfter } = await subscribed();
  const [{ publicKey }, again] = await Promise.all([player.api.push.key(), player.api.push.key()]);
  await tell();
  await pushesAfter();
  expect(again).toEqual({ publicKey });
  expect(service.received).toEqual([
    {
      text: "Player2 has taken on your fleet. Your hunt is ready.",
      path: "/match/1",
      authorization: expect.stringContaining(`k=${publicKey}`),
    },
  ]);
});

test.each([
  ["has the site open", ({ world, player }) => comeOnline(world.runtime, player.id)],
  ["has signed out everywhere", ({ player }) => player.api.account.signOutEverywhere()],
  ["has turned it off", ({ player, service }) => player.api.push.unsubscribe(service.subscription)],
])("nothing is pushed to a player who %s", async (_, act) => {
  const site = await subscribed();
  await act(site);
  await site.tell();
  expect(await site.pushesAfter()).toBe(0);
});

test("signing out stops the pushes to that browser, and to no other", async () => {
  const { world, service, player, tell, pushesAfter } = await subscribed();
  const cookie = await cookieOf(world, player);
  const leaving = world.callerFor(() => viewerOfCookie(world.runtime, cookie));
  await leaving.push.subscribe({ ...service.subscription, endpoint: `${service.origin}/another` });
  await tell();
  expect(await pushesAfter()).toBe(2);
  await signOut(world, cookie);
  await tell();
  expect(await pushesAfter()).toBe(3);
});

test.each([
  [404, 0],
  [410, 0],
  [403, 1],
  [307, 1],
])("an answer of %i is not tried again or followed, and leaves %i subscriptions", async (status, left) => {
  const { world, tell, pushesAfter } = await subscribed([[status, { location: "/elsewhere" }]]);
  await tell();
  expect([await pushesAfter(), await pushesAfter(3_600_000)]).toEqual([1, 1]);
  expect(await world.db.$count(pushSubscriptions)).toBe(left);
});

test("a failure is tried again, and no sooner than the service asks", async () => {
  const { tell, pushesAfter } = await subscribed([
    [500],
    [429, { "retry-after": "120" }],
    [503, { "retry-after": "Tue, 01 Jan 2030 01:00:00 GMT" }],
  ]);
  await tell();
  const counts = [];
  for (const ms of [0, 2000, 119_000, 1000, 3_400_000, 200_000, 3_600_000]) counts.push(await pushesAfter(ms));
  expect(counts).toEqual([1, 2, 2, 3, 3, 4, 4]);
});

test("a service that hangs is given up on, and tried again", async () => {
  const { world, service, tell, pushesAfter } = await subscribed(["hang"]);
  await Promise.all([service.nextPush(), tell()]);
  for (const _half of [1, 2]) {
    await world.pass(pushJob.timeLimitMs / 2);
    await world.tickJobs();
  }
  expect([await pushesAfter(), await pushesAfter(2000)]).toEqual([1, 2]);
});

test("an endpoint that is not a push service's is refused", async () => {
  const { world, player, service } = await subscribed();
  world.runtime.config.pushOrigin = null;
  expect(await reasonOf(player.api.push.subscribe(service.subscription))).toBe("bad_input");
});
