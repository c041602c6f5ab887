import { expect, test } from "vitest";
import { viewerOfCookie } from "@/server/core/users/session";
import { whySignedOut } from "@/server/features/accounts/lockouts";
import { cookieOf, signIn } from "@/server/testing/sign-in";
import { casual, newWorld } from "@/server/testing/world";
import { giveRole } from "./player-actions";

test("a banned guest is told why, cannot start afresh on that browser, and is back when the ban ends", async () => {
  const world = await newWorld();
  const [staff, guest] = [await world.newPlayer(), await world.newGuest()];
  await giveRole(world.runtime, { by: null, why: null }, staff.id, "moderator");
  const cookie = await cookieOf(world, guest);
  await guest.api.lobby.playComputer(casual);

  await staff.api.admin.ban({ username: guest.id, days: 1, why: "Rude" });
  const told = "The guest on this browser is banned for 1 day more. The reason: Rude";
  expect([await viewerOfCookie(world.runtime, cookie), (await whySignedOut(world.runtime, cookie)).message]).toEqual([
    null,
    told,
  ]);
  await expect(signIn(world, "guest", {}, { cookie })).rejects.toThrow(told);
  expect(await guest.api.lobby.resumable()).toBeNull();

  world.goDownFor(24 * 3_600_000);
  await world.finishJobs();
  expect(await viewerOfCookie(world.runtime, cookie)).toMatchObject({ id: guest.id });
  expect(await whySignedOut(world.runtime, cookie)).toBeNull();
});
